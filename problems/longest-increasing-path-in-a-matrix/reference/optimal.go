func longestIncreasingPath(matrix [][]int) int {
	rows, cols := len(matrix), len(matrix[0])
	known := make([][]int, rows)
	for r := range known {
		known[r] = make([]int, cols)
	}
	var longestFrom func(r, c int) int
	longestFrom = func(r, c int) int {
		if known[r][c] == 0 {
			onward := 0
			for _, next := range [4][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
				nr, nc := next[0], next[1]
				if nr >= 0 && nr < rows && nc >= 0 && nc < cols && matrix[nr][nc] > matrix[r][c] {
					onward = max(onward, longestFrom(nr, nc))
				}
			}
			known[r][c] = onward + 1
		}
		return known[r][c]
	}
	best := 0
	for r := range matrix {
		for c := range matrix[r] {
			best = max(best, longestFrom(r, c))
		}
	}
	return best
}
