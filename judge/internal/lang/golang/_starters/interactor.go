// Talks with a solution on standard input and output. The arguments are the input file, the answer file
// and a folder for feedback. Exits with 42 to accept, or 43 to reject.
// Here: the input file holds a secret from 1 to 100, to be found in 7 guesses.

package main

import (
	"fmt"
	"os"
)

func reject(reason string) {
	os.WriteFile(os.Args[3]+"/teammessage.txt", []byte(reason), 0o644)
	os.Exit(43)
}

func main() {
	input, _ := os.Open(os.Args[1])
	var secret, guess int
	fmt.Fscan(input, &secret)
	for range 7 {
		if _, err := fmt.Scan(&guess); err != nil {
			reject("expected a guess")
		}
		// Println sends the reply at once. Behind a bufio.Writer, both sides would wait.
		switch {
		case secret > guess:
			fmt.Println("higher")
		case secret < guess:
			fmt.Println("lower")
		default:
			fmt.Println("correct")
			os.Exit(42)
		}
	}
	reject("too many guesses")
}
