package value

import "errors"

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
	return TrimTree(typed)
}

// TrimTree drops the gaps at the end of a tree, and refuses a node with no parent.
func TrimTree(tree []any) ([]any, error) {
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
		tree, queue = append(tree, node.Val), append(queue, node.Links[:2]...)
		if len(queue)/2 > MaxNodes {
			return nil, endless("tree")
		}
	}
	return trimGaps(tree), nil
}

// InOrder lists the values of a tree from left to right.
func InOrder(tree []any) ([]any, error) {
	tree, err := TrimTree(tree)
	// The children of the k-th node, counted from 0, are at positions 2k+1 and 2k+2.
	left, next := make([]int, len(tree)), 1
	for i, node := range tree {
		if node != nil {
			left[i], next = next, next+2
		}
	}
	values := []any{}
	var stack []int
	for at := 0; ; {
		for ; at < len(tree) && tree[at] != nil; at = left[at] {
			stack = append(stack, at)
		}
		if len(stack) == 0 {
			return values, err
		}
		at, stack = stack[len(stack)-1], stack[:len(stack)-1]
		values = append(values, tree[at])
		at = left[at] + 1
	}
}
