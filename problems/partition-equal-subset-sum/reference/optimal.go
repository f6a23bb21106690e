func canPartition(nums []int) bool {
	total := 0
	for _, x := range nums {
		total += x
	}
	if total%2 == 1 {
		return false
	}
	half := total / 2
	possible := make([]bool, half+1)
	possible[0] = true
	for _, x := range nums {
		// Downward, so that x is used at most once.
		for sum := half; sum >= x; sum-- {
			possible[sum] = possible[sum] || possible[sum-x]
		}
	}
	return possible[half]
}
