func topKFrequent(nums []int, k int) []int {
	counts := map[int]int{}
	for _, x := range nums {
		counts[x]++
	}
	byCount := make([][]int, len(nums)+1)
	for value, count := range counts {
		byCount[count] = append(byCount[count], value)
	}
	var top []int
	for count := len(nums); len(top) < k; count-- {
		top = append(top, byCount[count]...)
	}
	return top
}
