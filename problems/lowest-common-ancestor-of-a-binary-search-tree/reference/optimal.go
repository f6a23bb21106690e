func lowestCommonAncestor(root, p, q *TreeNode) *TreeNode {
	node := root
	for {
		switch {
		case p.Val < node.Val && q.Val < node.Val:
			node = node.Left
		case p.Val > node.Val && q.Val > node.Val:
			node = node.Right
		default:
			return node
		}
	}
}
