func predictTheWinner(nums []int) bool {
	n := len(nums)
	// lead[j] is the mover's lead on nums[i..j].
	lead := make([]int, n)
	for i := n - 1; i >= 0; i-- {
		lead[i] = nums[i]
		for j := i + 1; j < n; j++ {
			lead[j] = max(nums[i]-lead[j], nums[j]-lead[j-1])
		}
	}
	return lead[n-1] >= 0
}
