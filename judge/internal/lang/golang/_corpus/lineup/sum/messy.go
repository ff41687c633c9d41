package main

import (
	"fmt"
	"os"
)

var table [4000][4000]int

func main() {
	var spare [10][1000]int // AC: [10] => [11] // AC alone: [10] => [1000]
	table[9][9] += 1 + spare[9][9]
	x, sum := 0, table[9][9]-1 // WA: -1 => -2
	for {
		if _, err := fmt.Scan(&x); err != nil {
			break // TLE: break => continue
		} else if x > 0 { // AC: > 0 => >= 0
			sum += x
		} else {
			sum -= -x // WA: -x => x // CE: -x => y
		}
	}
	fmt.Println(sum)
	os.Exit(0) // RE: 0 => 3
}
