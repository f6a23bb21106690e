import "slices"

func findCheapestPrice(n int, flights [][]int, src int, dst int, k int) int {
	const unreached = 1_000_000_000
	least := make([]int, n)
	for city := range least {
		least[city] = unreached
	}
	least[src] = 0
	for stops := 0; stops <= k; stops++ {
		before := slices.Clone(least)
		for _, flight := range flights {
			from, to, price := flight[0], flight[1], flight[2]
			least[to] = min(least[to], before[from]+price)
		}
	}
	if least[dst] == unreached {
		return -1
	}
	return least[dst]
}
