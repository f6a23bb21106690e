// An accepted solution to the Divisor Game. Put your own beside it, in any
// language, and run `make judge`.
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)

	// wins[i] says whether the player who faces i wins.
	wins := make([]bool, n+1)
	for i := 2; i <= n; i++ {
		for x := 1; x <= i/2 && !wins[i]; x++ {
			wins[i] = i%x == 0 && !wins[i-x]
		}
	}
	fmt.Println(wins[n])
}
