func levelOrder(root *TreeNode) [][]int {
	if root == nil {
		return nil
	}
	var lines [][]int
	for level := []*TreeNode{root}; len(level) > 0; {
		var line []int
		var below []*TreeNode
		for _, node := range level {
			line = append(line, node.Val)
			if node.Left != nil {
				below = append(below, node.Left)
			}
			if node.Right != nil {
				below = append(below, node.Right)
			}
		}
		lines, level = append(lines, line), below
	}
	return lines
}
