func winnerSquareGame(n int) bool {
	wins := make([]bool, n+1)
	for heap := range n {
		if wins[heap] {
			continue
		}
		for k := 1; heap+k*k <= n; k++ {
			wins[heap+k*k] = true
		}
	}
	return wins[n]
}
