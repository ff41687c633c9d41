// Reads a solution's output on standard input. The arguments are the input file, the answer file and a
// folder for feedback. Exits with 42 to accept, or 43 to reject. Here: the output must be the answer's one word.

package main

import (
	"io"
	"os"
	"strings"
)

func reject(reason string) {
	os.WriteFile(os.Args[3]+"/teammessage.txt", []byte(reason), 0o644)
	os.Exit(43)
}

func main() {
	answer, _ := os.ReadFile(os.Args[2])
	output, _ := io.ReadAll(os.Stdin)
	words := strings.Fields(string(output))
	if len(words) != 1 {
		reject("expected exactly one number")
	}
	if words[0] != strings.TrimSpace(string(answer)) {
		reject("the sum is wrong")
	}
	os.Exit(42)
}
