func findMinHeightTrees(n int, edges [][]int) []int {
	neighbours := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}
	degree := make([]int, n)
	var leaves []int
	for node, near := range neighbours {
		degree[node] = len(near)
		if degree[node] <= 1 {
			leaves = append(leaves, node)
		}
	}
	for left := n; left > 2; {
		left -= len(leaves)
		var exposed []int
		for _, leaf := range leaves {
			for _, node := range neighbours[leaf] {
				if degree[node]--; degree[node] == 1 {
					exposed = append(exposed, node)
				}
			}
		}
		leaves = exposed
	}
	return leaves
}
