func findCheapestPrice(n int, flights [][]int, src int, dst int, k int) int {
	if src == dst {
		return 0
	}
	best := -1
	for _, flight := range flights {
		if k < 0 || flight[0] != src {
			continue
		}
		rest := findCheapestPrice(n, flights, flight[1], dst, k-1)
		if rest >= 0 && (best < 0 || flight[2]+rest < best) {
			best = flight[2] + rest
		}
	}
	return best
}
