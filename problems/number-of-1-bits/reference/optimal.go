func hammingWeight(n int) int {
	ones := 0
	for n != 0 {
		n &= n - 1 // clears the lowest one
		ones++
	}
	return ones
}
