func minCostConnectPoints(points [][]int) int {
	joined := make([]bool, len(points))
	joined[0] = true
	total := 0
	for range points[1:] {
		next, least := -1, 0
		for i, a := range points {
			if !joined[i] {
				continue
			}
			for j, b := range points {
				distance := max(a[0]-b[0], b[0]-a[0]) + max(a[1]-b[1], b[1]-a[1])
				if !joined[j] && (next < 0 || distance < least) {
					next, least = j, distance
				}
			}
		}
		joined[next] = true
		total += least
	}
	return total
}
