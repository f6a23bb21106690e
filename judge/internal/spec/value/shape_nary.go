package value

import "errors"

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
			tree, queue = append(tree, h.At(child).Val), append(queue, child)
			if len(queue) > MaxNodes {
				return nil, endless("tree")
			}
		}
	}
	return trimGaps(tree), nil
}
