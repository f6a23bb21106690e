func minWindow(s string, t string) string {
	var wanted [128]int
	for _, c := range t {
		wanted[c]++
	}
	best := ""
	for start := range s {
		needed, missing, end := wanted, len(t), start
		for ; end < len(s) && missing > 0; end++ {
			if needed[s[end]] > 0 {
				needed[s[end]]--
				missing--
			}
		}
		if missing == 0 && (best == "" || end-start < len(best)) {
			best = s[start:end]
		}
	}
	return best
}
