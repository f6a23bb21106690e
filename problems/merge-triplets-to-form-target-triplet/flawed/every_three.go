func mergeTriplets(triplets [][]int, target []int) bool {
	for i, a := range triplets {
		for j, b := range triplets[:i+1] {
			for _, c := range triplets[:j+1] {
				if max(a[0], b[0], c[0]) == target[0] &&
					max(a[1], b[1], c[1]) == target[1] &&
					max(a[2], b[2], c[2]) == target[2] {
					return true
				}
			}
		}
	}
	return false
}
