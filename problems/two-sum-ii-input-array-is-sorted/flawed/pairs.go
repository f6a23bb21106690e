func twoSum(numbers []int, target int) []int {
	for i, first := range numbers {
		for j := i + 1; j < len(numbers); j++ {
			if first+numbers[j] == target {
				return []int{i + 1, j + 1}
			}
		}
	}
	return nil
}
