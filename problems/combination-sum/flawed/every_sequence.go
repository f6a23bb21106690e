func combinationSum(candidates []int, target int) [][]int {
	var found [][]int
	var extend func(chosen []int, need int)
	extend = func(chosen []int, need int) {
		if need == 0 {
			sorted := slices.Clone(chosen)
			slices.Sort(sorted)
			if !slices.ContainsFunc(found, func(other []int) bool { return slices.Equal(other, sorted) }) {
				found = append(found, sorted)
			}
		}
		for _, value := range candidates {
			if value <= need {
				extend(append(chosen, value), need-value)
			}
		}
	}
	extend(nil, target)
	return found
}
