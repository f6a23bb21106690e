import "math"

func isValidBST(root *TreeNode) bool {
	return between(root, math.MinInt64, math.MaxInt64)
}

func between(node *TreeNode, low, high int) bool {
	if node == nil {
		return true
	}
	return low < node.Val && node.Val < high &&
		between(node.Left, low, node.Val) && between(node.Right, node.Val, high)
}
