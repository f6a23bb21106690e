func maxDepth(root *TreeNode) int {
	deepest := 0
	for _, child := range []*TreeNode{root.Left, root.Right} {
		if child == nil {
			continue
		}
		if depth := maxDepth(child); depth > deepest {
			deepest = depth
		}
	}
	return deepest + 1
}
