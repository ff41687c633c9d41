package kpairs

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	reference "github.com/duipai-oj/duipai/reference/find-k-pairs-with-smallest-sums"
)

func TestReasons(t *testing.T) {
	nums1, nums2 := []int{1, 2}, []int{1, 2, 7}
	for _, test := range []struct {
		k      int
		actual [][]int
		want   string
	}{
		{2, nil, "length 0, but k is 2"},
		{9, [][]int{{1, 1}}, "every pair, of which there are 6"},
		{2, [][]int{{1, 1}, {1}}, "answer[1] has length 1"},
		{2, [][]int{{1, 1}, {7, 1}}, "7 is not in nums1"},
		{2, [][]int{{1, 1}, {1, 3}}, "3 is not in nums2"},
		{2, [][]int{{1, 1}, {1, 1}}, "[1,1] 2 times, but the arrays make only 1"},
		{2, [][]int{{1, 2}, {2, 1}}, "has [1,2], with sum 3, but leaves out a pair [1,1]"},
	} {
		err := checkPairs(nums1, nums2, test.k, reference.KSmallestPairs(nums1, nums2, test.k), test.actual)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%v: got %v, want %q", test.actual, err, test.want)
		} else if zh := phrase.Of(err).Zh; zh == "" || strings.Contains(zh, "%!") {
			t.Errorf("%v: the Chinese reason is %q", test.actual, zh)
		}
	}
}

func TestAcceptsExactlyTheChoicesWithTheLeastTotal(t *testing.T) {
	total := func(pairs [][]int) (sum int) {
		for _, p := range pairs {
			sum += p[0] + p[1]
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
		err := checkPairs(nums1, nums2, k, reference.KSmallestPairs(nums1, nums2, k), actual)
		if right := total(actual) == total(all[:k]); right != (err == nil) {
			t.Fatalf("%v, %v, k = %d: %v gives %v", nums1, nums2, k, actual, err)
		}
		verdicts[err == nil]++
	}
	if min(verdicts[true], verdicts[false]) < 1000 {
		t.Errorf("the verdicts are lopsided: %v", verdicts)
	}
}
