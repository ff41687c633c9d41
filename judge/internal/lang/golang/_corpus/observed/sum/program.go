package main

import (
	"fmt"
	"os"
	"sort"
)

var total int

func main() {
	for { // steps: 4
		var n int // 读入
		if _, err := fmt.Scan(&n); err != nil {
			break
		}
		total += n // step 3: total = -1; n = 40; @function = main
	}
	fmt.Print(total)
	os.Exit(0) // covered // step 1: @printed = 2
	fmt.Println("never") // not covered
}
