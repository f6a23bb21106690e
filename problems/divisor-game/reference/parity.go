package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(n%2 == 0)
}
