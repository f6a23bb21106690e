func canIWin(maxChoosableInteger int, desiredTotal int) bool {
	n := maxChoosableInteger
	if n*(n+1)/2 < desiredTotal {
		return false
	}
	var canWin func(used, need int) bool
	canWin = func(used, need int) bool {
		for card := 1; card <= n; card++ {
			if used>>card&1 == 0 && (card >= need || !canWin(used|1<<card, need-card)) {
				return true
			}
		}
		return false
	}
	return canWin(0, desiredTotal)
}
