func kthSmallest(root *TreeNode, k int) int {
	var waiting []*TreeNode
	node := root
	for {
		for ; node != nil; node = node.Left {
			waiting = append(waiting, node)
		}
		smallest := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		k--
		if k == 0 {
			return smallest.Val
		}
		node = smallest.Right
	}
}
