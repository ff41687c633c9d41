package addtwonumbers

import (
	"math/big"
	"slices"

	"github.com/duipai-oj/duipai/judge/value"
)

func number(digits []int) *big.Int {
	n := new(big.Int)
	for _, digit := range slices.Backward(digits) {
		n.Mul(n, big.NewInt(10)).Add(n, big.NewInt(int64(digit)))
	}
	return n
}

// BruteForce adds the numbers whole.
func BruteForce(l1, l2 *value.ListNode) *value.ListNode {
	sum := new(big.Int).Add(number(l1.Values()), number(l2.Values()))
	var digits []int
	for _, digit := range slices.Backward([]byte(sum.String())) {
		digits = append(digits, int(digit-'0'))
	}
	return value.NewList(digits)
}
