func stoneGameIII(stoneValue []int) string {
	lead := 0
	for sign := 1; len(stoneValue) > 0; sign = -sign {
		best, count, taken := math.MinInt, 0, 0
		for k := 0; k < 3 && k < len(stoneValue); k++ {
			taken += stoneValue[k]
			if taken > best {
				best, count = taken, k+1
			}
		}
		lead += sign * best
		stoneValue = stoneValue[count:]
	}
	switch {
	case lead > 0:
		return "Alice"
	case lead < 0:
		return "Bob"
	}
	return "Tie"
}
