func rotate(matrix [][]int) {
	last := len(matrix) - 1
	for j := range last {
		top := matrix[0][j]
		matrix[0][j] = matrix[last-j][0]
		matrix[last-j][0] = matrix[last][last-j]
		matrix[last][last-j] = matrix[j][last]
		matrix[j][last] = top
	}
}
