func maxDepth(root *TreeNode) int {
	if root == nil {
		return 0
	}
	if maxDepth(root.Left) > maxDepth(root.Right) {
		return maxDepth(root.Left) + 1
	}
	return maxDepth(root.Right) + 1
}
