func setZeroes(matrix [][]int) {
	top := matrix[0]
	clearFirstColumn := false
	for _, row := range matrix {
		clearFirstColumn = clearFirstColumn || row[0] == 0
		for c := 1; c < len(row); c++ {
			if row[c] == 0 {
				row[0], top[c] = 0, 0
			}
		}
	}
	// Upward, so that the flags in the top row are overwritten last.
	for r := len(matrix) - 1; r >= 0; r-- {
		row := matrix[r]
		for c := 1; c < len(row); c++ {
			if row[0] == 0 || top[c] == 0 {
				row[c] = 0
			}
		}
		if clearFirstColumn {
			row[0] = 0
		}
	}
}
