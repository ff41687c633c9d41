package aplusb_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

func withoutOverflow(input string) string {
	var a, b big.Int
	if _, err := fmt.Sscan(input, &a, &b); err != nil {
		return err.Error()
	}
	return a.Add(&a, &b).String()
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("a-plus-b").Load(), withoutOverflow, 1<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("a-plus-b").Load(), "1", "1 2 3", "1\n2", "1000000000000000001 0", "0 -1000000000000000001")
}
