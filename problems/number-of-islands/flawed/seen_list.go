func numIslands(grid [][]byte) int {
	var seen [][2]int
	var visit func(r, c int) bool
	visit = func(r, c int) bool {
		if r < 0 || r >= len(grid) || c < 0 || c >= len(grid[r]) || grid[r][c] != '1' {
			return false
		}
		for _, cell := range seen {
			if cell == [2]int{r, c} {
				return false
			}
		}
		seen = append(seen, [2]int{r, c})
		visit(r-1, c)
		visit(r+1, c)
		visit(r, c-1)
		visit(r, c+1)
		return true
	}
	count := 0
	for r := range grid {
		for c := range grid[r] {
			if visit(r, c) {
				count++
			}
		}
	}
	return count
}
