package inversions_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/count-inversions"
)

func bruteForce(a []int) (count int64) {
	for j, later := range a {
		for _, earlier := range a[:j] {
			if earlier > later {
				count++
			}
		}
	}
	return count
}

func TestEveryShortSequence(t *testing.T) {
	for a := range problemtest.Every(1, 7, 0, 1, 2, 3) {
		if got, want := reference.Count(a), bruteForce(a); got != want {
			t.Fatalf("%v gives %d, want %d", a, got, want)
		}
	}
}

func TestCountBeyond32Bits(t *testing.T) {
	a := make([]int, 200_000)
	for i := range a {
		a[i] = len(a) - i
	}
	if got := reference.Count(a); got != 19_999_900_000 {
		t.Errorf("a falling sequence gives %d", got)
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("count-inversions").Load(), func(input string) string {
		var a []int
		for _, token := range strings.Fields(input)[1:] {
			number, _ := strconv.Atoi(token)
			a = append(a, number)
		}
		return strconv.FormatInt(bruteForce(a), 10)
	}, 1<<14)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("count-inversions").Load(), "0\n", "2\n1", "1\n1 2", "1\n-1", "1\n1000000001", "200001\n"+strings.Repeat("0 ", 200_001))
}
