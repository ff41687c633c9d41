// no finding
package main

import (
	"bufio"
	"fmt"
	"os"
)

func read(n *int) { fmt.Scan(n) }

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	if file, err := os.Open("in.txt"); err == nil {
		os.Stdin = file
	}
	var n int
	read(&n)
	println("100%d")
	fmt.Fprintf(out, "%d\n", n+2)
}
