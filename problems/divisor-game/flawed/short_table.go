package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	var wins [1000]bool
	for i := 2; i <= n; i++ {
		for x := 1; x < i; x++ {
			if i%x == 0 && !wins[i-x] {
				wins[i] = true
				break
			}
		}
	}
	fmt.Println(wins[n])
}
