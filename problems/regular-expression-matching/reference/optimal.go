func isMatch(s string, p string) bool {
	m, n := len(s), len(p)
	// fits[i][j] says whether s[i:] matches p[j:].
	fits := make([][]bool, m+1)
	for i := m; i >= 0; i-- {
		fits[i] = make([]bool, n+1)
		fits[i][n] = i == m
		for j := n - 1; j >= 0; j-- {
			first := i < m && (p[j] == s[i] || p[j] == '.')
			if j+1 < n && p[j+1] == '*' {
				fits[i][j] = fits[i][j+2] || first && fits[i+1][j]
			} else {
				fits[i][j] = first && fits[i+1][j+1]
			}
		}
	}
	return fits[0][0]
}
