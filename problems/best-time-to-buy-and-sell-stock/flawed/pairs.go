func maxProfit(prices []int) int {
	best := 0
	for day, bought := range prices {
		for _, sold := range prices[day+1:] {
			best = max(best, sold-bought)
		}
	}
	return best
}
