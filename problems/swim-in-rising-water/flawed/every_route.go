func swimInWater(grid [][]int) int {
	n := len(grid)
	var from func(y, x int) int
	from = func(y, x int) int {
		if y < 0 || x < 0 || y == n || x == n || grid[y][x] < 0 {
			return n * n
		}
		height := grid[y][x]
		if y == n-1 && x == n-1 {
			return height
		}
		grid[y][x] = -1
		rest := min(from(y+1, x), from(y, x+1), from(y-1, x), from(y, x-1))
		grid[y][x] = height
		return max(height, rest)
	}
	return from(0, 0)
}
