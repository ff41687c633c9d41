// Reads an input on standard input. Exits with 42 if it is legal, or prints why not and exits with 43.
// Here: one line of 1 to 100000 integers from -10^9 to 10^9, with single spaces between.

package main

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
)

func require(condition bool, reason string) {
	if !condition {
		fmt.Println(reason)
		os.Exit(43)
	}
}

func main() {
	text, _ := io.ReadAll(os.Stdin)
	line, ended := strings.CutSuffix(string(text), "\n")
	require(ended, "the input must end with a line break")
	words := strings.Split(line, " ")
	require(len(words) <= 100000, "there are more than 100000 numbers")
	for _, word := range words {
		number, _ := strconv.Atoi(word)
		require(word == strconv.Itoa(number), "'"+word+"' is not an integer")
		require(-1e9 <= number && number <= 1e9, word+" is out of range")
	}
	os.Exit(42)
}
