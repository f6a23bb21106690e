func pacificAtlantic(heights [][]int) [][]int {
	const pacific, atlantic = 1, 2
	rows, columns := len(heights), len(heights[0])
	drains := make([]int, rows*columns)
	var both [][]int
	var climb func(r, c, from, ocean int)
	climb = func(r, c, from, ocean int) {
		if r < 0 || r >= rows || c < 0 || c >= columns || heights[r][c] < from || drains[r*columns+c]&ocean != 0 {
			return
		}
		drains[r*columns+c] |= ocean
		if drains[r*columns+c] == pacific|atlantic {
			both = append(both, []int{r, c})
		}
		climb(r-1, c, heights[r][c], ocean)
		climb(r+1, c, heights[r][c], ocean)
		climb(r, c-1, heights[r][c], ocean)
		climb(r, c+1, heights[r][c], ocean)
	}
	for r := 0; r < rows; r++ {
		climb(r, 0, 0, pacific)
		climb(r, columns-1, 0, atlantic)
	}
	for c := 0; c < columns; c++ {
		climb(0, c, 0, pacific)
		climb(rows-1, c, 0, atlantic)
	}
	return both
}
