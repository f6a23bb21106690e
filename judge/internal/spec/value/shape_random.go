package value

import (
	"errors"
	"fmt"
)

// RandomNode is a linked list whose nodes also point at any node of it. Each is
// written as its value and the index of that node, or nil.
var RandomNode = newShape("RandomNode", randomList{})

type randomList struct{}

func (randomList) Record() Record { return Record{Class: "Node", Links: []string{"next", "random"}} }

func (randomList) Conform(items []any) ([]any, error) {
	return conformEach(items, func(v any) (any, error) {
		pair, _ := v.([]any)
		typed, err := conformGapped(pair)
		if err != nil || len(typed) != 2 || typed[0] == nil {
			return nil, fmt.Errorf("%s is not a value with an index or null", Brief(v))
		}
		if at, ok := typed[1].(int64); ok && (at < 0 || at >= int64(len(items))) {
			return nil, fmt.Errorf("the list has no index %d", at)
		}
		return typed, nil
	})
}

func (randomList) Values(v []any) []any {
	values := make([]any, len(v))
	for i, pair := range v {
		values[i] = pair.([]any)[0]
	}
	return values
}

func (l randomList) Build(v []any, h *Heap) Ref {
	head := h.chain(l.Values(v), 2)
	for i, pair := range v {
		if at, ok := pair.([]any)[1].(int64); ok {
			h.At(head + Ref(i)).Links[1] = head + Ref(at)
		}
	}
	return head
}

func (randomList) Read(h *Heap, root Ref) (any, error) {
	nodes, err := h.follow(root)
	index := map[Ref]any{0: nil}
	for i, at := range nodes {
		index[at] = int64(i)
	}
	pairs := make([]any, len(nodes))
	for i, at := range nodes {
		target, inside := index[h.At(at).Links[1]]
		if !inside {
			return nil, errors.New("a list with a random pointer to a node that is not in it")
		}
		pairs[i] = []any{h.At(at).Val, target}
	}
	return pairs, err
}
