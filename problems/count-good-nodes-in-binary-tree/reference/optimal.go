func goodNodes(root *TreeNode) int {
	return countGood(root, root.Val)
}

func countGood(node *TreeNode, greatest int) int {
	if node == nil {
		return 0
	}
	good := 0
	if node.Val >= greatest {
		good = 1
		greatest = node.Val
	}
	return good + countGood(node.Left, greatest) + countGood(node.Right, greatest)
}
