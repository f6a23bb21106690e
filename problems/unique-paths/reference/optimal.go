func uniquePaths(m int, n int) int {
	// Builds C(m+n-2, min(m, n)-1) so that every division is exact.
	paths := 1
	for i := 1; i < min(m, n); i++ {
		paths = paths * (max(m, n) - 1 + i) / i
	}
	return paths
}
