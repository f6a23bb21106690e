func bestDown(node *TreeNode) int {
	if node == nil {
		return 0
	}
	return max(0, node.Val+max(bestDown(node.Left), bestDown(node.Right)))
}

func maxPathSum(root *TreeNode) int {
	if root == nil {
		return math.MinInt
	}
	through := bestDown(root.Left) + root.Val + bestDown(root.Right)
	return max(through, maxPathSum(root.Left), maxPathSum(root.Right))
}
