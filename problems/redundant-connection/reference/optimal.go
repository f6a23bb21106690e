func findRedundantConnection(edges [][]int) []int {
	parent, size := make([]int, len(edges)+1), make([]int, len(edges)+1)
	for node := range parent {
		parent[node], size[node] = node, 1
	}
	for _, edge := range edges {
		small, large := root(parent, edge[0]), root(parent, edge[1])
		if small == large {
			return edge
		}
		if size[small] > size[large] {
			small, large = large, small
		}
		parent[small] = large
		size[large] += size[small]
	}
	return nil
}

func root(parent []int, node int) int {
	if parent[node] != node {
		parent[node] = root(parent, parent[node])
	}
	return parent[node]
}
