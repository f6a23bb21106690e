import "slices"

func minEatingSpeed(piles []int, h int) int {
	lo, hi := 1, slices.Max(piles)
	for lo <= hi {
		speed := (lo + hi) / 2
		var hours int32
		for _, pile := range piles {
			hours += int32((pile + speed - 1) / speed)
		}
		if int(hours) <= h {
			hi = speed - 1
		} else {
			lo = speed + 1
		}
	}
	return lo
}
