import "math"

type cell struct{ r, c int }

func wallsAndGates(rooms [][]int) {
	var queue []cell
	for r := range rooms {
		for c := range rooms[r] {
			if rooms[r][c] == 0 {
				queue = append(queue, cell{r, c})
			}
		}
	}
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		for _, step := range []cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			r, c := at.r+step.r, at.c+step.c
			if r >= 0 && r < len(rooms) && c >= 0 && c < len(rooms[0]) && rooms[r][c] == math.MaxInt32 {
				rooms[r][c] = rooms[at.r][at.c] + 1
				queue = append(queue, cell{r, c})
			}
		}
	}
}
