package aplusb

import (
	"fmt"
	"math/big"
)

// BruteForce adds integers that cannot overflow.
func BruteForce(input string) string {
	var a, b big.Int
	if _, err := fmt.Sscan(input, &a, &b); err != nil {
		return err.Error()
	}
	return a.Add(&a, &b).String()
}
