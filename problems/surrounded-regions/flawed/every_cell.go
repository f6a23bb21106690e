func solve(board [][]byte) {
	rows, columns := len(board), len(board[0])
	seenFrom := make([]int, rows*columns)
	var escapes func(y, x, start int) bool
	escapes = func(y, x, start int) bool {
		if y < 0 || x < 0 || y == rows || x == columns {
			return true
		}
		if board[y][x] == 'X' || seenFrom[y*columns+x] == start {
			return false
		}
		seenFrom[y*columns+x] = start
		return escapes(y-1, x, start) || escapes(y, x-1, start) || escapes(y+1, x, start) || escapes(y, x+1, start)
	}
	for y, row := range board {
		for x := range row {
			if !escapes(y, x, y*columns+x+1) {
				row[x] = 'X'
			}
		}
	}
}
