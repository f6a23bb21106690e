func findKthLargest(nums []int, k int) int {
	lowest, highest := slices.Min(nums), slices.Max(nums)
	counts := make([]int, highest-lowest+1)
	for _, x := range nums {
		counts[x-lowest]++
	}
	value := highest
	for k > counts[value-lowest] {
		k -= counts[value-lowest]
		value--
	}
	return value
}
