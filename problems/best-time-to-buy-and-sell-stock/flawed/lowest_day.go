func maxProfit(prices []int) int {
	lowest := slices.Min(prices)
	day := slices.Index(prices, lowest)
	return slices.Max(prices[day:]) - lowest
}
