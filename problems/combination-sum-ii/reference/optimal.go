import "slices"

func combinationSum2(candidates []int, target int) [][]int {
	slices.Sort(candidates)
	var found [][]int
	var extend func(chosen []int, start, left int)
	extend = func(chosen []int, start, left int) {
		if left == 0 {
			found = append(found, slices.Clone(chosen))
		}
		for i := start; i < len(candidates) && candidates[i] <= left; i++ {
			if i == start || candidates[i] != candidates[i-1] {
				extend(append(chosen, candidates[i]), i+1, left-candidates[i])
			}
		}
	}
	extend(nil, 0, target)
	return found
}
