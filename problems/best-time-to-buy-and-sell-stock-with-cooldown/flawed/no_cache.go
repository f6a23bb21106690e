func maxProfit(prices []int) int {
	var best func(day int, holding bool) int
	best = func(day int, holding bool) int {
		if day >= len(prices) {
			return 0
		}
		if holding {
			return max(best(day+1, true), best(day+2, false)+prices[day])
		}
		return max(best(day+1, false), best(day+1, true)-prices[day])
	}
	return best(0, false)
}
