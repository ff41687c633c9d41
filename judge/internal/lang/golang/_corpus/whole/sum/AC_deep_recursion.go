package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func total(words *bufio.Scanner) int {
	if !words.Scan() {
		return 0
	}
	n, _ := strconv.Atoi(words.Text())
	return n + total(words)
}

func main() {
	words := bufio.NewScanner(os.Stdin)
	words.Split(bufio.ScanWords)
	fmt.Println(total(words))
}
