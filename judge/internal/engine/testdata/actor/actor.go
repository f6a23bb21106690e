package main

import (
	"bytes"
	"fmt"
)

var kept [][]byte

func main() {
	var act string
	fmt.Scan(&act)
	if act == "RE" {
		fmt.Println(kept[1])
	}
	for act == "TLE" {
	}
	for act == "MLE" && len(kept) < 1024 {
		kept = append(kept, bytes.Repeat([]byte{1}, 1<<20))
	}
	for act == "OLE" {
		fmt.Printf("%999d", 0)
	}
	fmt.Println(act)
}
