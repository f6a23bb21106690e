func combinationSum2(candidates []int, target int) [][]int {
	slices.Sort(candidates)
	var found [][]int
	seen := map[string]bool{}
	var extend func(chosen, rest []int, key string, need int)
	extend = func(chosen, rest []int, key string, need int) {
		if need == 0 && !seen[key] {
			seen[key] = true
			found = append(found, slices.Clone(chosen))
		}
		for i, value := range rest {
			if value <= need {
				extend(append(chosen, value), rest[i+1:], key+string(rune(value)), need-value)
			}
		}
	}
	extend(nil, candidates, "", target)
	return found
}
