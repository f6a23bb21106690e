func topKFrequent(nums []int, k int) []int {
	values := slices.Clone(nums)
	slices.Sort(values)
	values = slices.Compact(values)
	counts := map[int]int{}
	for _, value := range values {
		for _, x := range nums {
			if x == value {
				counts[value]++
			}
		}
	}
	slices.SortFunc(values, func(a, b int) int { return counts[b] - counts[a] })
	return values[:k]
}
