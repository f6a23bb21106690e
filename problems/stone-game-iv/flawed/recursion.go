func winnerSquareGame(n int) bool {
	for k := 1; k*k <= n; k++ {
		if !winnerSquareGame(n - k*k) {
			return true
		}
	}
	return false
}
