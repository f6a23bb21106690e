func minEatingSpeed(piles []int, h int) int {
	for speed := 1; ; speed++ {
		hours := 0
		for _, pile := range piles {
			hours += (pile + speed - 1) / speed
		}
		if hours <= h {
			return speed
		}
	}
}
