package climbingstairs_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// byCounting chooses, for each number of double moves, which of the moves they are.
func byCounting(n int) (ways int) {
	for doubles := 0; 2*doubles <= n; doubles++ {
		choices := 1
		for i := range doubles {
			choices = choices * (n - doubles - i) / (i + 1)
		}
		ways += choices
	}
	return ways
}

func TestEveryInput(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("climbing-stairs").Load(), byCounting, 10)
}
