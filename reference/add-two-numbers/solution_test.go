package addtwonumbers_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

func number(digits []int) *big.Int {
	n := new(big.Int)
	for _, digit := range slices.Backward(digits) {
		n.Mul(n, big.NewInt(10)).Add(n, big.NewInt(int64(digit)))
	}
	return n
}

func bruteForce(l1, l2 []int) (digits []int) {
	for _, digit := range slices.Backward([]byte(new(big.Int).Add(number(l1), number(l2)).String())) {
		digits = append(digits, int(digit-'0'))
	}
	return digits
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("add-two-numbers").Load(), bruteForce, 1<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("add-two-numbers").Load(), "[1,0]\n[1]", "[1]\n[0,0]")
}
