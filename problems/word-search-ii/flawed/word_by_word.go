func spells(board [][]byte, y, x int, word string) bool {
	if word == "" {
		return true
	}
	if y < 0 || x < 0 || y == len(board) || x == len(board[0]) || board[y][x] != word[0] {
		return false
	}
	board[y][x] = 0
	found := spells(board, y-1, x, word[1:]) || spells(board, y+1, x, word[1:]) ||
		spells(board, y, x-1, word[1:]) || spells(board, y, x+1, word[1:])
	board[y][x] = word[0]
	return found
}

func findWords(board [][]byte, words []string) []string {
	var found []string
	columns := len(board[0])
	for _, word := range words {
		for cell := 0; cell < len(board)*columns; cell++ {
			if spells(board, cell/columns, cell%columns, word) {
				found = append(found, word)
				break
			}
		}
	}
	return found
}
