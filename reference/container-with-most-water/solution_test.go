package mostwater_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/container-with-most-water"
)

func bruteForce(height []int) (best int) {
	for j, b := range height {
		for i, a := range height[:j] {
			best = max(best, (j-i)*min(a, b))
		}
	}
	return best
}

func TestEveryShortArray(t *testing.T) {
	for height := range problemtest.Every(2, 6, 0, 1, 2, 3, 9) {
		if got := reference.MaxArea(height); got != bruteForce(height) {
			t.Fatalf("%v gives %v", height, got)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("container-with-most-water").Load(), bruteForce, 4<<10)
}
