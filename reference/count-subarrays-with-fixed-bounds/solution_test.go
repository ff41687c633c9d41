package fixedbounds_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/count-subarrays-with-fixed-bounds"
)

func bruteForce(nums []int, minK, maxK int) (count int64) {
	for start, first := range nums {
		least, greatest := first, first
		for _, v := range nums[start:] {
			least, greatest = min(least, v), max(greatest, v)
			if least == minK && greatest == maxK {
				count++
			}
		}
	}
	return count
}

func TestEveryShortArray(t *testing.T) {
	for nums := range problemtest.Every(2, 6, 1, 2, 3, 4, 5) {
		for _, k := range [][2]int{{2, 4}, {3, 3}, {4, 2}} {
			if got := reference.CountSubarrays(nums, k[0], k[1]); got != bruteForce(nums, k[0], k[1]) {
				t.Fatalf("%v with the bounds %v gives %v", nums, k, got)
			}
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("count-subarrays-with-fixed-bounds").Load(), bruteForce, 4<<10)
}
