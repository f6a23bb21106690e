import (
	"slices"
	"strings"
)

func solveNQueens(n int) [][]string {
	var found [][]string
	// Each mask holds the columns of this row that are attacked from one direction.
	var place func(board []string, above, left, right int)
	place = func(board []string, above, left, right int) {
		if len(board) == n {
			found = append(found, slices.Clone(board))
			return
		}
		for column := 0; column < n; column++ {
			if bit := 1 << column; bit&(above|left|right) == 0 {
				row := strings.Repeat(".", column) + "Q" + strings.Repeat(".", n-1-column)
				place(append(board, row), above|bit, (left|bit)<<1, (right|bit)>>1)
			}
		}
	}
	place(nil, 0, 0, 0)
	return found
}
