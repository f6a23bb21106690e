func canIWin(maxChoosableInteger int, desiredTotal int) bool {
	memo := map[int]bool{}
	var canWin func(used, need int) bool
	canWin = func(used, need int) bool {
		if wins, ok := memo[used]; ok {
			return wins
		}
		wins := false
		for card := 1; card <= maxChoosableInteger && !wins; card++ {
			if used>>card&1 == 0 {
				wins = card >= need || !canWin(used|1<<card, need-card)
			}
		}
		memo[used] = wins
		return wins
	}
	return canWin(0, desiredTotal)
}
