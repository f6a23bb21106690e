func solveNQueens(n int) [][]string {
	var boards [][]string
	columns := make([]int, n)
	var place func(row int)
	place = func(row int) {
		if row < n {
			for columns[row] = 0; columns[row] < n; columns[row]++ {
				place(row + 1)
			}
			return
		}
		for i, a := range columns {
			for j, b := range columns[:i] {
				if a == b || a-b == i-j || b-a == i-j {
					return
				}
			}
		}
		var board []string
		for _, column := range columns {
			board = append(board, strings.Repeat(".", column)+"Q"+strings.Repeat(".", n-1-column))
		}
		boards = append(boards, board)
	}
	place(0)
	return boards
}
