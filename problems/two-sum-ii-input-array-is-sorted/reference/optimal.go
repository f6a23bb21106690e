func twoSum(numbers []int, target int) []int {
	lo, hi := 0, len(numbers)-1
	for numbers[lo]+numbers[hi] != target {
		if numbers[lo]+numbers[hi] < target {
			lo++
		} else {
			hi--
		}
	}
	return []int{lo + 1, hi + 1}
}
