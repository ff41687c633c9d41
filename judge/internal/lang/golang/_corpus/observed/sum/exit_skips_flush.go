package main

import ("bufio"; "fmt"; "os")

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	fmt.Fprintln(out, 6)
	os.Exit(0) // finding: format | skips deferred calls | `out.Flush()`
}
