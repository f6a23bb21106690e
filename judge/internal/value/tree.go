package value

import "fmt"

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
