func isHappy(n int) bool {
	slow, fast := n, step(n)
	for fast != 1 && fast != slow {
		slow, fast = step(slow), step(step(fast))
	}
	return fast == 1
}

func step(number int) int {
	total := 0
	for ; number > 0; number /= 10 {
		digit := number % 10
		total += digit * digit
	}
	return total
}
