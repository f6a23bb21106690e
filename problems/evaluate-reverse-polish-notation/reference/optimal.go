import "strconv"

func evalRPN(tokens []string) int {
	var stack []int
	for _, token := range tokens {
		if number, err := strconv.Atoi(token); err == nil {
			stack = append(stack, number)
			continue
		}
		top := len(stack) - 1
		switch token {
		case "+":
			stack[top-1] += stack[top]
		case "-":
			stack[top-1] -= stack[top]
		case "*":
			stack[top-1] *= stack[top]
		case "/":
			stack[top-1] /= stack[top]
		}
		stack = stack[:top]
	}
	return stack[0]
}
