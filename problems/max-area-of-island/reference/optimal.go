func maxAreaOfIsland(grid [][]int) int {
	largest := 0
	for r := range grid {
		for c := range grid[r] {
			largest = max(largest, sink(grid, r, c))
		}
	}
	return largest
}

func sink(grid [][]int, r, c int) int {
	if r < 0 || r >= len(grid) || c < 0 || c >= len(grid[0]) || grid[r][c] == 0 {
		return 0
	}
	grid[r][c] = 0
	return 1 + sink(grid, r-1, c) + sink(grid, r+1, c) + sink(grid, r, c-1) + sink(grid, r, c+1)
}
