func mergeTriplets(triplets [][]int, target []int) bool {
	merged := make([]int, 3)
	for _, triplet := range triplets {
		if triplet[0] <= target[0] && triplet[1] <= target[1] && triplet[2] <= target[2] {
			for i, value := range triplet {
				merged[i] = max(merged[i], value)
			}
		}
	}
	return slices.Equal(merged, target)
}
