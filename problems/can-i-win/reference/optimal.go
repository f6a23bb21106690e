func canIWin(maxChoosableInteger int, desiredTotal int) bool {
	n := maxChoosableInteger
	if n*(n+1)/2 < desiredTotal {
		return false
	}
	const unknown, win, loss = 0, 1, 2
	memo := make([]int8, 1<<n)
	var canWin func(used, need int) bool
	canWin = func(used, need int) bool {
		if memo[used] == unknown {
			memo[used] = loss
			for card := n; card >= 1; card-- {
				bit := 1 << (card - 1)
				if used&bit == 0 && (card >= need || !canWin(used|bit, need-card)) {
					memo[used] = win
					break
				}
			}
		}
		return memo[used] == win
	}
	return canWin(0, desiredTotal)
}
