package problems_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

func TestCheckerAcceptsExactlyThePairsWithTheLeastTotal(t *testing.T) {
	forProblem(t, "find-k-pairs-with-smallest-sums", func(t *testing.T, p *problem.Problem) {
		total := func(pairs [][]int) (sum int) {
			for _, pair := range pairs {
				sum += pair[0] + pair[1]
			}
			return sum
		}
		verdicts := map[bool]int{}
		for seed := range uint64(5000) {
			r := gen.New(seed)
			nums1, nums2 := r.SortedInts(r.Between(1, 3), -1, 1), r.SortedInts(r.Between(1, 3), 0, 2)
			var all [][]int
			for _, u := range nums1 {
				for _, v := range nums2 {
					all = append(all, []int{u, v})
				}
			}
			k := r.Between(1, len(all))
			actual := slices.Clone(gen.Shuffled(r, all)[:k])
			slices.SortFunc(all, func(a, b []int) int { return a[0] + a[1] - b[0] - b[1] })
			c := problemtest.Parse(t, p, "a small input", notation(nums1, nums2, k))
			ruling := ruleOn(t, p, c, notation(actual))
			if right := total(actual) == total(all[:k]); right != ruling.Accepted {
				t.Fatalf("%v, %v, k = %d: %v gives %+v", nums1, nums2, k, actual, ruling)
			}
			verdicts[ruling.Accepted]++
		}
		if min(verdicts[true], verdicts[false]) < 1000 {
			t.Errorf("the verdicts are lopsided: %v", verdicts)
		}
	})
}
