func updateMatrix(mat [][]int) [][]int {
	rows, columns := len(mat), len(mat[0])
	at := func(r, c int) int {
		if r < 0 || r >= rows || c < 0 || c >= columns {
			return rows + columns
		}
		return mat[r][c]
	}
	for r := 0; r < rows; r++ {
		for c := 0; c < columns; c++ {
			if mat[r][c] != 0 {
				mat[r][c] = min(at(r-1, c), at(r, c-1)) + 1
			}
		}
	}
	for r := rows - 1; r >= 0; r-- {
		for c := columns - 1; c >= 0; c-- {
			mat[r][c] = min(mat[r][c], at(r+1, c)+1, at(r, c+1)+1)
		}
	}
	return mat
}
