func uniquePaths(m int, n int) int {
	above, below := 1, 1
	for i := 1; i < min(m, n); i++ {
		above *= max(m, n) - 1 + i
		below *= i
	}
	return above / below
}
