func longestIncreasingPath(matrix [][]int) int {
	var from func(r, c, previous int) int
	from = func(r, c, previous int) int {
		if r < 0 || r >= len(matrix) || c < 0 || c >= len(matrix[r]) || matrix[r][c] <= previous {
			return 0
		}
		here := matrix[r][c]
		return 1 + max(from(r-1, c, here), from(r+1, c, here), from(r, c-1, here), from(r, c+1, here))
	}
	best := 0
	for r := range matrix {
		for c := range matrix[r] {
			best = max(best, from(r, c, -1))
		}
	}
	return best
}
