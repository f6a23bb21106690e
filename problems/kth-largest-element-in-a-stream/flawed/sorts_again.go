type KthLargest struct {
	k    int
	nums []int
}

func Constructor(k int, nums []int) KthLargest { return KthLargest{k, nums} }

func (s *KthLargest) Add(val int) int {
	s.nums = append(s.nums, val)
	slices.Sort(s.nums)
	return s.nums[len(s.nums)-s.k]
}
