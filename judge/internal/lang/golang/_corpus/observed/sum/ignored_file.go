package main

import (
	"fmt"
	"os"
)

func main() {
	os.Stdin, _ = os.Open("in.txt") // finding: format | opens `in.txt` | `in.txt`
	var n int
	fmt.Scan(&n)
	fmt.Println(n)
}
