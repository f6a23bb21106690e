type DetectSquares struct{ points [][]int }

func Constructor() DetectSquares { return DetectSquares{} }

func (d *DetectSquares) Add(point []int) { d.points = append(d.points, point) }

func (d *DetectSquares) Count(point []int) int {
	squares := 0
	for _, opposite := range d.points {
		dx, dy := opposite[0]-point[0], opposite[1]-point[1]
		if dx == 0 || dx*dx != dy*dy {
			continue
		}
		for _, beside := range d.points {
			if beside[0] != opposite[0] || beside[1] != point[1] {
				continue
			}
			for _, above := range d.points {
				if above[0] == point[0] && above[1] == opposite[1] {
					squares++
				}
			}
		}
	}
	return squares
}
