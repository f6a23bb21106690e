func goodNodes(root *TreeNode) int {
	var count func(node *TreeNode, path []int) int
	count = func(node *TreeNode, path []int) int {
		if node == nil {
			return 0
		}
		path = append(path, node.Val)
		good := count(node.Left, path) + count(node.Right, path)
		if slices.Max(path) == node.Val {
			good++
		}
		return good
	}
	return count(root, nil)
}
