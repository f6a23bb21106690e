func holds(node, target *TreeNode) bool {
	return node != nil && (node == target || holds(node.Left, target) || holds(node.Right, target))
}

func lowestCommonAncestor(root, p, q *TreeNode) *TreeNode {
	for _, child := range []*TreeNode{root.Left, root.Right} {
		if holds(child, p) && holds(child, q) {
			return lowestCommonAncestor(child, p, q)
		}
	}
	return root
}
