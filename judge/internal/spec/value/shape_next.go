package value

import (
	"errors"
	"fmt"
	"strings"
)

// NextNode is a binary tree whose nodes also point along their level. It comes
// in as a tree with no such pointer set. As an answer it is the text of what the
// pointers reach, with # after each level: [1,#,2,3,#].
var NextNode = newShape("NextNode", nextTree{})

type nextTree struct{ binaryTree }

func (nextTree) Record() Record {
	return Record{Class: "Node", Links: []string{"left", "right", "next"}}
}

func (nextTree) Build(v []any, h *Heap) Ref { return h.tree(v, 3) }

// answersInText marks a shape whose Read gives a string.
func (nextTree) answersInText() {}

func (nextTree) Read(h *Heap, root Ref) (any, error) {
	var items []string
	for first, count := root, 0; first != 0; items = append(items, "#") {
		at := first
		for first = 0; at != 0; at = h.At(at).Links[2] {
			if count++; count > len(h.Nodes) {
				return nil, errors.New("a tree whose pointers lead back to a node")
			}
			items = append(items, fmt.Sprint(h.At(at).Val))
			for _, child := range h.At(at).Links[:2] {
				if first == 0 {
					first = child
				}
			}
		}
	}
	return "[" + strings.Join(items, ",") + "]", nil
}
