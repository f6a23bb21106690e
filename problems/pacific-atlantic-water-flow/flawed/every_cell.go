func pacificAtlantic(heights [][]int) [][]int {
	rows, columns := len(heights), len(heights[0])
	seenFrom := make([]int, rows*columns)
	const pacific, atlantic = 1, 2
	var oceans func(y, x, level, start int) int
	oceans = func(y, x, level, start int) int {
		switch {
		case y < 0 || x < 0:
			return pacific
		case y == rows || x == columns:
			return atlantic
		case heights[y][x] > level || seenFrom[y*columns+x] == start:
			return 0
		}
		seenFrom[y*columns+x], level = start, heights[y][x]
		return oceans(y-1, x, level, start) | oceans(y+1, x, level, start) |
			oceans(y, x-1, level, start) | oceans(y, x+1, level, start)
	}
	var cells [][]int
	for y, row := range heights {
		for x, height := range row {
			if oceans(y, x, height, y*columns+x+1) == pacific|atlantic {
				cells = append(cells, []int{y, x})
			}
		}
	}
	return cells
}
