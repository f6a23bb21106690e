func buildTree(preorder []int, inorder []int) *TreeNode {
	place := make(map[int]int, len(inorder))
	for i, value := range inorder {
		place[value] = i
	}
	next := 0
	var build func(start, end int) *TreeNode
	build = func(start, end int) *TreeNode {
		if start == end {
			return nil
		}
		node := &TreeNode{Val: preorder[next]}
		next++
		node.Left = build(start, place[node.Val])
		node.Right = build(place[node.Val]+1, end)
		return node
	}
	return build(0, len(inorder))
}
