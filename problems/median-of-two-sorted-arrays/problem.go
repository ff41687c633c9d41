// Package sortedmedian asks for the median of the values of two sorted arrays.
package sortedmedian

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/median-of-two-sorted-arrays"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 1000
	maxValue  = 1_000_000
)

// Problem returns median-of-two-sorted-arrays.
func Problem() *problem.Problem {
	nums := problem.Array(problem.Int(-maxValue, maxValue)).Len(0, maxLength).Sorted()
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "median-of-two-sorted-arrays",
			Title:      phrase.New("Median of Two Sorted Arrays", "寻找两个正序数组的中位数"),
			Difficulty: problem.Hard,
			Tags:       []string{"array", "binary-search", "divide-and-conquer"},
			KnownAs:    []string{"LeetCode 4"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[2,9,14]\n[5,6]", Output: "6.00000", Note: phrase.New(
					"Together the values are 2, 5, 6, 9, 14, with 6 in the middle.", "合在一起是 2、5、6、9、14，正中间的是 6。")},
				{Input: "[1,4]\n[3,7,8,10]", Output: "5.50000", Note: phrase.New(
					"The middle two of 1, 3, 4, 7, 8, 10 are 4 and 7, whose mean is 5.5.", "1、3、4、7、8、10 中间的两个数是 4 和 7，平均值为 5.5。")},
				{Input: "[]\n[-3,-3,8]", Output: "-3.00000", Note: phrase.New("One array may be empty.", "其中一个数组可以为空。")},
			},
		},
		Method:  "findMedianSortedArrays",
		Params:  problem.Params{problem.Param("nums1", nums), problem.Param("nums2", nums)},
		Returns: problem.Double(-maxValue, maxValue),
		Rules: problem.Rules{{
			En: "At least one of the arrays is not empty.", Zh: "两个数组不同时为空。",
			Holds: func(nums1, nums2 []int) bool { return len(nums1)+len(nums2) > 0 },
		}},
		Reference: reference.FindMedianSortedArrays,
		Edges: []string{
			"[]\n[1]", "[1]\n[]", "[]\n[2,3]", "[2,3]\n[]", "[1]\n[2]", "[2]\n[1]", "[-2]\n[-1]", "[-1]\n[1]", "[0,0]\n[0,0]", "[1,1,1]\n[1,2]",
			// The cut falls at an end of one array.
			"[1,2]\n[3,4]", "[3,4]\n[1,2]", "[1]\n[2,3,4,5,6]", "[6]\n[1,2,3,4,5]", "[2,3,4,5,6]\n[1]", "[1,2,3,4,5]\n[6]", "[1,9]\n[4,5]",
			// Values that are often made to stand for infinity.
			"[1000000]\n[1000000]", "[-1000000]\n[-1000000]", "[-1000000]\n[1000000]", "[1000000]\n[-1000000]",
			"[]\n[1000000]", "[-1000000,-1000000]\n[]",
		},
		Generators: problem.Generators{
			"ties":        {Make: within(2), Sizes: []int{3, 4, 7, 10}, Times: 4},
			"interleaved": {Make: within(30), Sizes: []int{4, 5, 8, 13, 60}, Times: 4},
			"whole-range": {Make: within(maxValue), Sizes: []int{5, 6, 301}, Times: 2},
			"apart":       {Make: apart, Sizes: []int{4, 7, 12, 41}, Times: 3},
			"one-short":   {Make: oneShort, Sizes: []int{5, 8, 21, 200}, Times: 3},
			"two-long":    {Make: twoLong, Sizes: []int{2*maxLength - 1, 2 * maxLength}},
		},
		Growth: []string{"two-long"},
	})
}
