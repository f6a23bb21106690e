package main

import "fmt"

// -1 is unknown; 1 means that the player to move wins, 0 that they lose.
var (
	memo        [1001]int
	initialized bool
)

func canWin(n int) bool {
	if n == 1 {
		return false
	}
	if memo[n] != -1 {
		return memo[n] == 1
	}
	for x := 1; x < n; x++ {
		if n%x == 0 && !canWin(n-x) {
			memo[n] = 1
			return true
		}
	}
	memo[n] = 0
	return false
}

func solution(n int) bool {
	if !initialized {
		for i := range memo {
			memo[i] = -1
		}
		initialized = true
	}
	return canWin(n)
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(solution(n))
}
