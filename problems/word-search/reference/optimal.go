func exist(board [][]byte, word string) bool {
	var spells func(r, c, i int) bool
	spells = func(r, c, i int) bool {
		if i == len(word) {
			return true
		}
		if r < 0 || r >= len(board) || c < 0 || c >= len(board[0]) || board[r][c] != word[i] {
			return false
		}
		board[r][c] = '#'
		found := spells(r-1, c, i+1) || spells(r+1, c, i+1) || spells(r, c-1, i+1) || spells(r, c+1, i+1)
		board[r][c] = word[i]
		return found
	}
	for r := range board {
		for c := range board[r] {
			if spells(r, c, 0) {
				return true
			}
		}
	}
	return false
}
