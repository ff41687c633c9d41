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
	var n int
	read(&n)
	println("100%d")
	fmt.Fprintf(out, "%d\n", n+2)
}
