package pow_test

import (
	"math"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// byLogarithm multiplies nothing repeatedly, so it shares no rounding error with the reference.
func byLogarithm(x float64, n int) float64 {
	size := math.Exp(float64(n) * math.Log(math.Abs(x)))
	if x < 0 && n%2 != 0 {
		return -size
	}
	return size
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("powx-n").Load(), byLogarithm, 1<<10)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("powx-n").Load(), "0.0\n0", "0.0\n-1", "10.0\n5", "-10.0\n5", "0.5\n-14", "2.0\n2147483647")
}
