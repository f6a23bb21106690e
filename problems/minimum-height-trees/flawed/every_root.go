func findMinHeightTrees(n int, edges [][]int) []int {
	neighbours := make([][]int, n)
	for _, edge := range edges {
		neighbours[edge[0]] = append(neighbours[edge[0]], edge[1])
		neighbours[edge[1]] = append(neighbours[edge[1]], edge[0])
	}
	var height func(node, parent int) int
	height = func(node, parent int) int {
		tallest := 0
		for _, next := range neighbours[node] {
			if next != parent {
				tallest = max(tallest, 1+height(next, node))
			}
		}
		return tallest
	}
	roots, least := map[int][]int{}, n
	for root := range neighbours {
		h := height(root, -1)
		roots[h] = append(roots[h], root)
		least = min(least, h)
	}
	return roots[least]
}
