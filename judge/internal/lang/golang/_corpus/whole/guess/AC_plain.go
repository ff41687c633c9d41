package main

import "fmt"

func main() {
	for low, high, reply := 1, 100, ""; reply != "correct"; {
		guess := (low + high) / 2
		fmt.Println(guess)
		if fmt.Scan(&reply); reply == "higher" {
			low = guess + 1
		} else {
			high = guess - 1
		}
	}
}
