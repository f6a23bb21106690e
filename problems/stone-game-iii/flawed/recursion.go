func stoneGameIII(stoneValue []int) string {
	switch result := lead(stoneValue); {
	case result > 0:
		return "Alice"
	case result < 0:
		return "Bob"
	}
	return "Tie"
}

func lead(line []int) int {
	if len(line) == 0 {
		return 0
	}
	best, taken := math.MinInt, 0
	for k := 0; k < 3 && k < len(line); k++ {
		taken += line[k]
		best = max(best, taken-lead(line[k+1:]))
	}
	return best
}
