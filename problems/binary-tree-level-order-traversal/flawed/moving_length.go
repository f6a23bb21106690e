func levelOrder(root *TreeNode) [][]int {
	if root == nil {
		return nil
	}
	var lines [][]int
	for queue := []*TreeNode{root}; len(queue) > 0; {
		var line []int
		for i := 0; i < len(queue); i++ {
			node := queue[0]
			queue = queue[1:]
			line = append(line, node.Val)
			if node.Left != nil {
				queue = append(queue, node.Left)
			}
			if node.Right != nil {
				queue = append(queue, node.Right)
			}
		}
		lines = append(lines, line)
	}
	return lines
}
