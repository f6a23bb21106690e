import "math"

func coinChange(coins []int, amount int) int {
	fewest := make([]int, amount+1)
	for a := 1; a <= amount; a++ {
		fewest[a] = math.MaxInt
		for _, coin := range coins {
			if coin <= a && fewest[a-coin]+1 < fewest[a] {
				fewest[a] = fewest[a-coin] + 1
			}
		}
	}
	if fewest[amount] == math.MaxInt {
		return -1
	}
	return fewest[amount]
}
