package dailytemperatures_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

func bruteForce(temperatures []int) (waits []int) {
	for day, own := range temperatures {
		waits = append(waits, 1+slices.IndexFunc(temperatures[day+1:], func(later int) bool { return later > own }))
	}
	return waits
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("daily-temperatures").Load(), bruteForce, 8<<10)
}
