package value

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// TreeNode is a binary tree, written in level order with nil for a missing
// child and no trailing nil.
var TreeNode = newShape("TreeNode", binaryTree{})

type binaryTree struct{}

func (binaryTree) Record() Record { return Record{Class: "TreeNode", Links: []string{"left", "right"}} }

func (binaryTree) Conform(items []any) ([]any, error) {
	typed, err := conformGapped(items)
	if err != nil {
		return nil, err
	}
	return trimTree(typed)
}

func trimTree(tree []any) ([]any, error) {
	tree = trimGaps(tree)
	open := 1
	for _, node := range tree {
		if open == 0 {
			return nil, errors.New("the tree has a node under a missing parent")
		}
		open--
		if node != nil {
			open += 2
		}
	}
	return tree, nil
}

func (binaryTree) Values(v []any) []any       { return withoutGaps(v) }
func (binaryTree) Build(v []any, h *Heap) Ref { return h.tree(v, 2) }

// tree adds nodes whose first two links are their children.
func (h *Heap) tree(v []any, links int) Ref {
	root := h.add(withoutGaps(v), links)
	for i, last := 1, root; i < len(v); i++ {
		if v[i] != nil {
			last++
			h.At(root + Ref(i-1)/2).Links[(i-1)%2] = last
		}
	}
	return root
}

func (binaryTree) Read(h *Heap, root Ref) (any, error) {
	tree, queue := []any{}, []Ref{root}
	for i := 0; i < len(queue); i++ {
		if queue[i] == 0 {
			tree = append(tree, nil)
			continue
		}
		node := h.At(queue[i])
		if tree, queue = append(tree, node.Val), append(queue, node.Links[:2]...); len(queue)/2 > MaxNodes {
			return nil, endless("tree")
		}
	}
	return trimGaps(tree), nil
}

func (binaryTree) Generate(s *Source, values []any) []any {
	tree, _ := s.Tree(values, "random") // fails only for an unknown shape
	return tree
}

// Simpler puts one of its children, or nothing, in the place of each node.
func (t binaryTree) Simpler(v []any) iter.Seq[[]any] {
	var whole Heap
	t.Build(v, &whole)
	return rebuilt(t, v, func(yield func(func(*Heap, Ref) Ref) bool) {
		for i, node := range whole.Nodes {
			for _, heir := range slices.Compact([]Ref{node.Links[0], 0, node.Links[1]}) {
				if !yield(func(h *Heap, root Ref) Ref { return h.replace(root, Ref(i+1), heir) }) {
					return
				}
			}
		}
	})
}

// replace points the root and every link that led to one node at another.
func (h *Heap) replace(root, old, heir Ref) Ref {
	for _, node := range h.Nodes {
		if at := slices.Index(node.Links, old); at >= 0 {
			node.Links[at] = heir
		}
	}
	if root == old {
		return heir
	}
	return root
}

// Tree builds a tree whose in-order walk is values, in one of the shapes
// random, balanced, left, right and zigzag.
func (s *Source) Tree(values []any, shape string) ([]any, error) {
	type span struct{ from, to, depth int }
	tree := []any{}
	for queue := []span{{0, len(values), 0}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.from == at.to {
			tree = append(tree, nil)
			continue
		}
		var root int
		switch {
		case shape == "random":
			root = at.from + s.Index(at.to-at.from)
		case shape == "balanced":
			root = (at.from + at.to) / 2
		case shape == "left" || shape == "zigzag" && at.depth%2 == 0:
			root = at.to - 1
		case shape == "right" || shape == "zigzag":
			root = at.from
		default:
			return nil, fmt.Errorf("unknown shape %q: use random, balanced, left, right or zigzag", shape)
		}
		tree = append(tree, values[root])
		queue = append(queue, span{at.from, root, at.depth + 1}, span{root + 1, at.to, at.depth + 1})
	}
	return trimTree(tree)
}

// Children returns, for each position of a tree, the positions of its left and
// right child, or -1 for one that is missing.
func Children(tree []any) [][2]int {
	children, next := make([][2]int, len(tree)), 1
	for i, node := range tree {
		children[i] = [2]int{-1, -1}
		if node == nil {
			continue
		}
		for side := range 2 {
			if next < len(tree) && tree[next] != nil {
				children[i][side] = next
			}
			next++
		}
	}
	return children
}

// InOrder lists the values of a tree from left to right.
func InOrder(tree []any) ([]any, error) {
	tree, err := trimTree(tree)
	values, children := []any{}, Children(tree)
	var stack []int
	for at := min(0, len(tree)-1); at >= 0 || len(stack) > 0; {
		for ; at >= 0; at = children[at][0] {
			stack = append(stack, at)
		}
		at, stack = stack[len(stack)-1], stack[:len(stack)-1]
		values = append(values, tree[at])
		at = children[at][1]
	}
	return values, err
}
