func levelOrder(root *Node) [][]int {
	if root == nil {
		return nil
	}
	var rows [][]int
	level := []*Node{root}
	for len(level) > 0 {
		var row []int
		var below []*Node
		for _, node := range level {
			row = append(row, node.Val)
			below = append(below, node.Children...)
		}
		rows = append(rows, row)
		level = below
	}
	return rows
}
