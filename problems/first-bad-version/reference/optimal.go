func firstBadVersion(n int) int {
	low, high := 1, n
	for low < high {
		middle := low + (high-low)/2
		if isBadVersion(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}
