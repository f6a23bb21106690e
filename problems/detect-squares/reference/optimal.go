type spot struct{ x, y int }

type DetectSquares struct{ copies map[spot]int }

func Constructor() DetectSquares {
	return DetectSquares{map[spot]int{}}
}

func (d *DetectSquares) Add(point []int) {
	d.copies[spot{point[0], point[1]}]++
}

func (d *DetectSquares) Count(point []int) int {
	x, y := point[0], point[1]
	ways := 0
	for opposite, copies := range d.copies {
		if dx, dy := opposite.x-x, opposite.y-y; dx != 0 && (dx == dy || dx == -dy) {
			ways += copies * d.copies[spot{x, opposite.y}] * d.copies[spot{opposite.x, y}]
		}
	}
	return ways
}
