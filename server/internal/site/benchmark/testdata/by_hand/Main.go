package main

import "fmt"

func main() {
	var numbers []int
	for n := 0; ; numbers = append(numbers, n) {
		if _, err := fmt.Scan(&n); err != nil {
			break
		}
	}
	fmt.Println(numbers[0] + numbers[len(numbers)-1])
}
