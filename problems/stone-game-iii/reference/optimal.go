func stoneGameIII(stoneValue []int) string {
	n := len(stoneValue)
	// The mover's lead from each of the next three places.
	var ahead [3]int
	for i := n - 1; i >= 0; i-- {
		best, taken := math.MinInt, 0
		for k := 0; k < 3 && i+k < n; k++ {
			taken += stoneValue[i+k]
			best = max(best, taken-ahead[k])
		}
		ahead = [3]int{best, ahead[0], ahead[1]}
	}
	switch {
	case ahead[0] > 0:
		return "Alice"
	case ahead[0] < 0:
		return "Bob"
	}
	return "Tie"
}
