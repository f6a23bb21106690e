func numIslands(grid [][]byte) int {
	count := 0
	for r := range grid {
		for c := range grid[r] {
			if grid[r][c] == '1' {
				count++
				flood(grid, r, c)
			}
		}
	}
	return count
}

func flood(grid [][]byte, r, c int) {
	if r < 0 || r >= len(grid) || c < 0 || c >= len(grid[r]) || grid[r][c] != '1' {
		return
	}
	grid[r][c] = '0'
	flood(grid, r-1, c)
	flood(grid, r+1, c)
	flood(grid, r, c-1)
	flood(grid, r, c+1)
}
