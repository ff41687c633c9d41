package courseorder_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce puts each course off to a term after its prerequisites. Only a cycle keeps that going for ever.
func bruteForce(courses int, pairs [][]int) []int {
	term := make([]int, courses)
	for range courses {
		settled := true
		for _, pair := range pairs {
			if term[pair[0]] <= term[pair[1]] {
				term[pair[0]], settled = term[pair[1]]+1, false
			}
		}
		if settled {
			order := gen.Progression(courses, 0, 1)
			slices.SortFunc(order, func(a, b int) int { return term[a] - term[b] })
			return order
		}
	}
	return []int{}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("course-schedule-ii").Load(), bruteForce, 50_000)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("course-schedule-ii").Load(), "2\n[[0,2]]", "2\n[[2,0]]")
}
