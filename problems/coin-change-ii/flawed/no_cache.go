func change(amount int, coins []int) int {
	if amount == 0 {
		return 1
	}
	if amount < 0 || len(coins) == 0 {
		return 0
	}
	return change(amount-coins[0], coins) + change(amount, coins[1:])
}
