package main

import (
	"bufio"
	. "fmt"
	big "math/big"
	"os"
	"sort"
)

func debug() {}

func main() {
	in, total := bufio.NewReader(os.Stdin), 0
	for n := 0; ; total += n {
		if _, err := Fscan(in, &n); err != nil {
			break
		}
	}
	Println(total)
}
