import "sort"

func lengthOfLIS(nums []int) int {
	var tails []int
	for _, x := range nums {
		if i := sort.SearchInts(tails, x); i < len(tails) {
			tails[i] = x
		} else {
			tails = append(tails, x)
		}
	}
	return len(tails)
}
