package main

import (
	"fmt"
	"os"
)

func main() {
	file, err := os.Open("in.txt") // finding: format | opens `in.txt` | `in.txt`
	if err != nil {
		panic(err)
	}
	fmt.Println(file.Name())
}
