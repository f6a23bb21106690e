func maxSlidingWindow(nums []int, k int) []int {
	var largest []int
	for end := k; end <= len(nums); end++ {
		largest = append(largest, slices.Max(nums[end-k:end]))
	}
	return largest
}
