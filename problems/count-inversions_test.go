package problems_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/count-inversions"
)

func TestInversionsOfEveryShortSequence(t *testing.T) {
	forProblem(t, "count-inversions", func(t *testing.T, _ *problem.Problem) {
		for a := range gen.Every(1, 7, 0, 1, 2, 3) {
			want := reference.BruteForce(fmt.Sprintln(len(a), strings.Trim(fmt.Sprint(a), "[]")))
			if got := reference.Count(a); fmt.Sprint(got) != want {
				t.Fatalf("%v gives %d, want %s", a, got, want)
			}
		}
	})
}

func TestInversionsBeyond32Bits(t *testing.T) {
	forProblem(t, "count-inversions", func(t *testing.T, _ *problem.Problem) {
		a := make([]int, 200_000)
		for i := range a {
			a[i] = len(a) - i
		}
		if got := reference.Count(a); got != 19_999_900_000 {
			t.Errorf("a falling sequence gives %d", got)
		}
	})
}
