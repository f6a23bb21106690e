func cloneGraph(node *Node) *Node {
	if node == nil {
		return nil
	}
	copies := map[*Node]*Node{}
	var copyOf func(original *Node) *Node
	copyOf = func(original *Node) *Node {
		if clone, seen := copies[original]; seen {
			return clone
		}
		// Entered first, because every neighbour links back to it.
		clone := &Node{Val: original.Val}
		copies[original] = clone
		for _, other := range original.Neighbors {
			clone.Neighbors = append(clone.Neighbors, copyOf(other))
		}
		return clone
	}
	return copyOf(node)
}
