func lengthOfLIS(nums []int) int {
	ending := make([]int, len(nums))
	for i, x := range nums {
		ending[i] = 1
		for j, y := range nums[:i] {
			if y < x && ending[j] >= ending[i] {
				ending[i] = ending[j] + 1
			}
		}
	}
	return ending[len(nums)-1]
}
