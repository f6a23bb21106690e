func wallsAndGates(rooms [][]int) {
	rows, columns := len(rooms), len(rooms[0])
	seenFrom := make([]int, rows*columns)
	type visit struct{ y, x, distance int }
	var queue []visit
	for start := range seenFrom {
		queue = append(queue[:0], visit{start / columns, start % columns, 0})
		for i := 0; i < len(queue); i++ {
			y, x, distance := queue[i].y, queue[i].x, queue[i].distance
			if y < 0 || x < 0 || y == rows || x == columns || rooms[y][x] < 0 || seenFrom[y*columns+x] == start+1 {
				continue
			}
			if rooms[y][x] == 0 {
				rooms[start/columns][start%columns] = distance
				break
			}
			seenFrom[y*columns+x] = start + 1
			distance++
			queue = append(queue, visit{y - 1, x, distance}, visit{y + 1, x, distance},
				visit{y, x - 1, distance}, visit{y, x + 1, distance})
		}
	}
}
