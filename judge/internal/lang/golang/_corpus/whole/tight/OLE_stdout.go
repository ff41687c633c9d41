package main

import "fmt"

func main() {
	for {
		fmt.Printf("%999d\n", 1)
	}
}
