func winnerSquareGame(n int) bool {
	wins := make([]bool, n+1)
	wins[1] = true
	for heap := 2; heap <= n; heap++ {
		for k := 1; k*k < heap && !wins[heap]; k++ {
			wins[heap] = !wins[heap-k*k]
		}
	}
	return wins[n]
}
