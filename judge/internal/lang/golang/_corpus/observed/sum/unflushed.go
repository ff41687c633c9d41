package main

import (
	"bufio"
	"fmt"
	"os"
)

var out = bufio.NewWriter(os.Stdout) // finding: format | `out.Flush()` | 缓冲区

func main() { fmt.Fprintln(out, 39) }
