// Prints one input. The arguments are SEED and SIZE, and the same two must give the same input.
// Here: one line of SIZE integers.

package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
)

func main() {
	seed, _ := strconv.ParseUint(os.Args[1], 10, 64)
	size, _ := strconv.Atoi(os.Args[2])
	random := rand.New(rand.NewPCG(seed, 0))
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	numbers := make([]any, size)
	for i := range numbers {
		numbers[i] = random.IntN(2e9+1) - 1e9
	}
	fmt.Fprintln(out, numbers...)
}
