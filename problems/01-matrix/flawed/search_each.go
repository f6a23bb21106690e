func updateMatrix(mat [][]int) [][]int {
	rows, cols := len(mat), len(mat[0])
	nearest := func(row, col int) int {
		seen := make([]bool, rows*cols)
		seen[row*cols+col] = true
		for queue := [][3]int{{row, col, 0}}; ; queue = queue[1:] {
			r, c, distance := queue[0][0], queue[0][1], queue[0][2]
			if mat[r][c] == 0 {
				return distance
			}
			for _, next := range [][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
				if y, x := next[0], next[1]; 0 <= y && y < rows && 0 <= x && x < cols && !seen[y*cols+x] {
					seen[y*cols+x] = true
					queue = append(queue, [3]int{y, x, distance + 1})
				}
			}
		}
	}
	distances := make([][]int, rows)
	for r := range mat {
		for c := range mat[r] {
			distances[r] = append(distances[r], nearest(r, c))
		}
	}
	return distances
}
