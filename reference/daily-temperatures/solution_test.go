package dailytemperatures_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	problem "github.com/duipai-oj/duipai/problems/daily-temperatures"
)

func bruteForce(temperatures []int) (waits []int) {
	for day, own := range temperatures {
		waits = append(waits, 1+slices.IndexFunc(temperatures[day+1:], func(later int) bool { return later > own }))
	}
	return waits
}

func TestHiddenCases(t *testing.T) { problemtest.Agree(t, problem.Problem(), bruteForce, 8<<10) }
