package main

import (
	"bufio"
	"fmt"
	"os"
)

// Read with fmt.Fscan(in, &n), and write with fmt.Fprintln(out, n).
var (
	in  = bufio.NewReader(os.Stdin)
	out = bufio.NewWriter(os.Stdout)
)

func main() {
	defer out.Flush()

}
