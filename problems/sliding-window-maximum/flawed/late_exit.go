func maxSlidingWindow(nums []int, k int) []int {
	var maxima, falling []int
	for i, x := range nums {
		for len(falling) > 0 && nums[falling[len(falling)-1]] <= x {
			falling = falling[:len(falling)-1]
		}
		falling = append(falling, i)
		if falling[0] < i-k {
			falling = falling[1:]
		}
		if i >= k-1 {
			maxima = append(maxima, nums[falling[0]])
		}
	}
	return maxima
}
