func stoneGame(piles []int) bool {
	return lead(piles) > 0
}

func lead(row []int) int {
	last := len(row) - 1
	if last == 0 {
		return row[0]
	}
	return max(row[0]-lead(row[1:]), row[last]-lead(row[:last]))
}
