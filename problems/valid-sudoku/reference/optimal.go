func isValidSudoku(board [][]byte) bool {
	var rows, columns, boxes [9]int // one bit for each digit seen
	for r, row := range board {
		for c, cell := range row {
			if cell == '.' {
				continue
			}
			bit := 1 << (cell - '0')
			box := r/3*3 + c/3
			if (rows[r]|columns[c]|boxes[box])&bit != 0 {
				return false
			}
			rows[r] |= bit
			columns[c] |= bit
			boxes[box] |= bit
		}
	}
	return true
}
