package value

import (
	"errors"
	"iter"
	"slices"
)

// NaryNode is a tree with any number of children a node. It is written in level
// order, with nil after the root and after each node's children.
var NaryNode = newShape("NaryNode", naryTree{})

type naryTree struct{}

func (naryTree) Record() Record       { return Record{Class: "Node", List: "children"} }
func (naryTree) Values(v []any) []any { return withoutGaps(v) }

func (naryTree) Conform(items []any) ([]any, error) {
	typed, err := conformGapped(items)
	typed = trimGaps(typed)
	nodes, parent := 0, 0
	for i, v := range typed {
		if v == nil {
			parent++
		} else if parent > nodes || i > 0 && parent == 0 {
			return nil, errors.New("the tree has a node with no parent: null follows the root, and each group of children")
		} else {
			nodes++
		}
	}
	return typed, err
}

func (naryTree) Build(v []any, h *Heap) Ref {
	root := h.add(withoutGaps(v), 0)
	for i, parent, last := 2, root, root; i < len(v); i++ {
		if v[i] == nil {
			parent++
		} else {
			last++
			h.At(parent).Links = append(h.At(parent).Links, last)
		}
	}
	return root
}

func (naryTree) Read(h *Heap, root Ref) (any, error) {
	if root == 0 {
		return []any{}, nil
	}
	tree, queue := []any{h.At(root).Val}, []Ref{root}
	for i := 0; i < len(queue); i++ {
		tree = append(tree, nil)
		for _, child := range h.At(queue[i]).Links {
			if child == 0 {
				return nil, errors.New("a tree with null among a node's children")
			}
			if tree, queue = append(tree, h.At(child).Val), append(queue, child); len(queue) > MaxNodes {
				return nil, endless("tree")
			}
		}
	}
	return trimGaps(tree), nil
}

// Generate hangs each node under one of the last few, or of all: deep trees and wide ones.
func (t naryTree) Generate(s *Source, values []any) []any {
	h := &Heap{}
	root, reach := h.add(values, 0), []int{len(values), 1 + len(values)/20, 3 + len(values)/100}[s.Index(3)]
	for i := 1; i < len(values); i++ {
		parent := &h.Nodes[i-1-s.Index(min(i, reach))]
		parent.Links = append(parent.Links, Ref(i+1))
	}
	tree, _ := t.Read(h, root) // fails only past MaxNodes, which leaves no tree
	items, _ := tree.([]any)
	return items
}

// Simpler takes each node out, with what is under it or with its children in its place.
func (t naryTree) Simpler(v []any) iter.Seq[[]any] {
	return rebuilt(t, v, func(yield func(func(*Heap, Ref) Ref) bool) {
		for i := range 2 * len(t.Values(v)) {
			gone, keep := Ref(1+i/2), i%2 == 1
			if !yield(func(h *Heap, root Ref) Ref {
				var heirs []Ref
				if keep {
					heirs = h.At(gone).Links
				}
				for j, node := range h.Nodes {
					if at := slices.Index(node.Links, gone); at >= 0 {
						h.Nodes[j].Links = slices.Replace(node.Links, at, at+1, heirs...)
						return root
					}
				}
				return append(heirs, 0)[0]
			}) {
				return
			}
		}
	})
}
