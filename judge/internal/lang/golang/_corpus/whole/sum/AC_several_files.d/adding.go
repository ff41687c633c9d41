package main

import (
	"bufio"
	"fmt"
	"os"
)

func total() (sum int) {
	for in, n := bufio.NewReader(os.Stdin), 0; ; sum += n {
		if _, err := fmt.Fscan(in, &n); err != nil {
			return sum
		}
	}
}
