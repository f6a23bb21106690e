func flatSum(s string) int {
	total, sign := 0, 1
	for i := 0; i < len(s); i++ {
		if s[i] == '-' {
			sign = -sign
		} else if s[i] >= '0' {
			number := 0
			for ; i < len(s) && s[i] >= '0'; i++ {
				number = 10*number + int(s[i]-'0')
			}
			total, sign = total+sign*number, 1
			i--
		}
	}
	return total
}

func calculate(s string) int {
	for end := strings.Index(s, ")"); end >= 0; end = strings.Index(s, ")") {
		start := strings.LastIndex(s[:end], "(")
		s = s[:start] + strconv.Itoa(flatSum(s[start+1:end])) + s[end+1:]
	}
	return flatSum(s)
}
