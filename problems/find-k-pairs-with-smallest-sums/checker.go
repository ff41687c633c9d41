package kpairs

import (
	"fmt"
	"sort"

	"github.com/duipai-oj/duipai/judge/phrase"
)

type pair [2]int

func (p pair) sum() int { return p[0] + p[1] }

func (p pair) String() string { return fmt.Sprintf("[%d,%d]", p[0], p[1]) }

// checkPairs accepts any choice among equal sums, in any order.
func checkPairs(nums1, nums2 []int, k int, expected, actual [][]int) error {
	if len(actual) != len(expected) {
		if len(expected) < k {
			return phrase.New("the answer has length %d, but should hold every pair, of which there are %d",
				"答案的长度为 %d，但应包含全部 %d 个数对", len(actual), len(expected))
		}
		return phrase.New("the answer has length %d, but k is %d", "答案的长度为 %d，但 k 为 %d", len(actual), k)
	}
	used := make(map[pair]int, len(actual))
	for i, values := range actual {
		if len(values) != 2 {
			return phrase.New("the answer[%d] has length %d, but a pair has length 2", "答案[%d] 的长度为 %d，但数对的长度应为 2", i, len(values))
		}
		used[pair(values)]++
	}
	largest := pair(actual[0])
	for i, values := range actual {
		p := pair(values)
		if err := checkAvailable(nums1, nums2, i, p, used[p]); err != nil {
			return err
		}
		if p.sum() > largest.sum() {
			largest = p
		}
	}
	// Available pairs are the smallest unless a smaller one is left out, and then one in expected is.
	for _, values := range expected {
		p := pair(values)
		if used[p]--; used[p] < 0 && p.sum() < largest.sum() {
			return phrase.New("the answer has %v, with sum %d, but leaves out a pair %v, with the smaller sum %d",
				"答案中有和为 %[2]d 的 %[1]v，却漏掉了一对和更小的 %[3]v（和为 %[4]d）", largest, largest.sum(), p, p.sum())
		}
	}
	return nil
}

func checkAvailable(nums1, nums2 []int, index int, p pair, used int) error {
	available := 1
	for side, nums := range [][]int{nums1, nums2} {
		available *= sort.SearchInts(nums, p[side]+1) - sort.SearchInts(nums, p[side])
		if available == 0 {
			return phrase.New("the answer[%d] is %v, but %d is not in nums%d; a pair takes its first value from nums1 and its second from nums2",
				"答案[%d] 为 %v，但 %d 不在 nums%d 中；数对的第一个数应来自 nums1，第二个数应来自 nums2", index, p, p[side], side+1)
		}
	}
	if used > available {
		return phrase.New("the answer has %v %d times, but the arrays make only %d of that pair",
			"答案中 %v 出现了 %d 次，但两个数组只能组成 %d 个这样的数对", p, used, available)
	}
	return nil
}
