func rightSideView(root *TreeNode) []int {
	if root == nil {
		return nil
	}
	var view []int
	level := []*TreeNode{root}
	for len(level) > 0 {
		view = append(view, level[len(level)-1].Val)
		var below []*TreeNode
		for _, node := range level {
			if node.Left != nil {
				below = append(below, node.Left)
			}
			if node.Right != nil {
				below = append(below, node.Right)
			}
		}
		level = below
	}
	return view
}
