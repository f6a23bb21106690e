func countComponents(n int, edges [][]int) int {
	neighbours := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}
	seen := make([]bool, n)
	var visit func(node int)
	visit = func(node int) {
		seen[node] = true
		for _, next := range neighbours[node] {
			if !seen[next] {
				visit(next)
			}
		}
	}
	count := 0
	for node := range seen {
		if !seen[node] {
			count++
			visit(node)
		}
	}
	return count
}
