func firstBadVersion(n int) int {
	low, high := int32(1), int32(n)
	for step := 0; step < 32 && low < high; step++ {
		middle := (low + high) / 2
		if isBadVersion(int(middle)) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return int(low)
}
