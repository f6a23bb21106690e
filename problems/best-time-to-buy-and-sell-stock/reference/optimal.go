func maxProfit(prices []int) int {
	lowest, best := prices[0], 0
	for _, price := range prices {
		lowest = min(lowest, price)
		best = max(best, price-lowest)
	}
	return best
}
