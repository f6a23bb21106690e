type cell struct{ r, c int }

func orangesRotting(grid [][]int) int {
	var layer []cell
	fresh, minutes := 0, 0
	for r, row := range grid {
		for c, orange := range row {
			if orange == 1 {
				fresh++
			} else if orange == 2 {
				layer = append(layer, cell{r, c})
			}
		}
	}
	for ; len(layer) > 0 && fresh > 0; minutes++ {
		var turned []cell
		for _, at := range layer {
			for _, step := range []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				r, c := at.r+step.r, at.c+step.c
				if r >= 0 && r < len(grid) && c >= 0 && c < len(grid[0]) && grid[r][c] == 1 {
					grid[r][c] = 2
					turned = append(turned, cell{r, c})
				}
			}
		}
		layer = turned
		fresh -= len(turned)
	}
	if fresh > 0 {
		return -1
	}
	return minutes
}
