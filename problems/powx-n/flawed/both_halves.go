func myPow(x float64, n int) float64 {
	switch {
	case n < 0:
		return myPow(1/x, -n)
	case n == 0:
		return 1
	case n%2 == 1:
		return x * myPow(x, n/2) * myPow(x, n/2)
	}
	return myPow(x, n/2) * myPow(x, n/2)
}
