func spiralOrder(matrix [][]int) []int {
	var values []int
	r, c := 0, -1
	dr, dc := 0, 1
	leg, nextLeg := len(matrix[0]), len(matrix)-1
	for leg > 0 {
		for step := 0; step < leg; step++ {
			r, c = r+dr, c+dc
			values = append(values, matrix[r][c])
		}
		// Turn right. Each leg is one shorter than the last one parallel to it.
		dr, dc = dc, -dr
		leg, nextLeg = nextLeg, leg-1
	}
	return values
}
