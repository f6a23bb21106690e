func canWinNim(n int) bool {
	return n <= 3 || n%2 == 1
}
