package gcdpairs

import (
	"fmt"
	"math/big"
	"strings"
)

// BruteForce asks math/big.
func BruteForce(input string) string {
	var output strings.Builder
	for line := range strings.Lines(input) {
		var a, b big.Int
		if _, err := fmt.Sscan(line, &a, &b); err != nil {
			return err.Error()
		}
		fmt.Fprintln(&output, new(big.Int).GCD(nil, nil, &a, &b))
	}
	return output.String()
}
