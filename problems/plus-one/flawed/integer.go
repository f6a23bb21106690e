func plusOne(digits []int) []int {
	number := 0
	for _, digit := range digits {
		number = number*10 + digit
	}
	var result []int
	for number++; number > 0; number /= 10 {
		result = append([]int{number % 10}, result...)
	}
	return result
}
