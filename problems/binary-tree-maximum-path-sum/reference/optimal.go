func maxPathSum(root *TreeNode) int {
	best := root.Val
	// The best sum going down from the node, or zero for taking nothing.
	var gain func(node *TreeNode) int
	gain = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		left, right := gain(node.Left), gain(node.Right)
		best = max(best, left+node.Val+right)
		return max(0, node.Val+max(left, right))
	}
	gain(root)
	return best
}
