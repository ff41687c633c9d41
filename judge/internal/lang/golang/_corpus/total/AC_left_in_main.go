package main

import (
	"fmt"
	"strings"
)

func total(numbers []int) (sum int) {
	for _, number := range numbers {
		sum += number
	}
	return sum
}

func main() {
	fmt.Println(total(nil))
	panic("not called")
}
