package main

import "bytes"

func main() {
	for kept := [][]byte{}; ; {
		kept = append(kept, bytes.Repeat([]byte("x"), 1<<20))
	}
}
