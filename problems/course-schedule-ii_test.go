package problems_test

import (
	"fmt"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

func TestCheckerAcceptsExactlyTheRightOrders(t *testing.T) {
	forProblem(t, "course-schedule-ii", func(t *testing.T, p *problem.Problem) {
		c := problemtest.Parse(t, p, "three courses", "3\n[[0,2]]")
		var accepted [][]int
		for order := range gen.Every(0, 4, 0, 1, 2, 3) {
			if ruleOn(t, p, c, notation(order)).Accepted {
				accepted = append(accepted, order)
			}
		}
		if got, want := fmt.Sprint(accepted), "[[1 2 0] [2 0 1] [2 1 0]]"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}
