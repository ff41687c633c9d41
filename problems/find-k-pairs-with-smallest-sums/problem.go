// Package kpairs asks for the k pairs with the smallest sums from two sorted arrays.
package kpairs

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/find-k-pairs-with-smallest-sums"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 100_000
	maxValue  = 1_000_000_000
	maxK      = 10_000
)

// Problem returns find-k-pairs-with-smallest-sums.
func Problem() *problem.Problem {
	element := problem.Int(-maxValue, maxValue)
	nums := problem.Array(element).Len(1, maxLength).Sorted()
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "find-k-pairs-with-smallest-sums",
			Title:      phrase.New("Find K Pairs with Smallest Sums", "查找和最小的 K 对数字"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "heap"},
			KnownAs:    []string{"LeetCode 373"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[1,4,9]\n[2,3,8]\n3", Output: "[[1,2],[1,3],[4,2]]", Note: phrase.New(
					"These sums are 3, 4 and 6. The next smallest, 4 + 3, is 7.", "这三对的和是 3、4、6，其余数对中最小的和是 4 + 3 = 7。")},
				{Input: "[2,2,7]\n[0,6]\n2", Output: "[[2,0],[2,0]]", Note: phrase.New(
					"`nums1` holds two 2s, and each makes its own pair with the 0.", "`nums1` 中有两个 2，它们各自与 0 组成一对。")},
				{Input: "[5]\n[-1,3]\n4", Output: "[[5,-1],[5,3]]", Note: phrase.New(
					"There are only two pairs, so both are returned.", "总共只有两对，所以全部返回。")},
			},
		},
		Method:    "kSmallestPairs",
		Params:    problem.Params{problem.Param("nums1", nums), problem.Param("nums2", nums), problem.Param("k", problem.Int(1, maxK))},
		Returns:   problem.BoxedArray(problem.BoxedArray(element)),
		Reference: reference.KSmallestPairs,
		Checker:   checkPairs,
		Edges: []string{
			"[1]\n[2]\n1", "[1]\n[2]\n10000", "[1,2]\n[1,2]\n4", "[1,2]\n[1,2]\n2", "[1,2]\n[1,2]\n5", "[1,2,3]\n[1,2,3]\n9",
			"[1,2,3]\n[7]\n2", "[7]\n[1,2,3]\n2", "[1,2,3]\n[7]\n4", "[5,6,7]\n[1,2]\n3", "[1,2]\n[5,6,7]\n3",
			"[0,0]\n[0,0]\n3", "[0,0]\n[0,0]\n9", "[1,1,2]\n[1,2,3]\n7", "[1,2,100]\n[1,2,100]\n4", "[-3,-1,0]\n[-2,0,1]\n5",
			// Sums at the limits, whose differences and midpoints overflow.
			"[1000000000]\n[1000000000]\n1", "[-1000000000]\n[-1000000000]\n1",
			"[999999999,1000000000]\n[999999998,1000000000]\n3", "[999999999,1000000000]\n[999999998,1000000000]\n4",
			"[-1000000000,-999999999]\n[-1000000000,-999999998]\n2",
			"[-1000000000,1000000000]\n[-1000000000,1000000000]\n1", "[-1000000000,1000000000]\n[-1000000000,1000000000]\n3",
			"[-1000000000,1000000000]\n[-1000000000,1000000000]\n4",
			"[-1000000000,-999999999,1000000000]\n[-1000000000,-500000000,999999999,1000000000]\n6",
		},
		Generators: problem.Generators{
			"ties":           {Make: ties, Sizes: []int{4, 6, 10, 16, 60}, Times: 5},
			"ordinary":       {Make: ordinary, Sizes: []int{5, 8, 14, 40, 200}, Times: 4},
			"extremes":       {Make: extremes, Sizes: []int{5, 8, 14, 40}, Times: 5},
			"whole-range":    {Make: wholeRange, Sizes: []int{6, 12, 30, 80}, Times: 3},
			"nearly-all":     {Make: nearlyAll, Sizes: []int{4, 7, 12, 30}, Times: 3},
			"along-nums1":    {Make: flipped(alongRows(1)), Sizes: []int{6, maxK + 10}},
			"along-nums2":    {Make: alongRows(1), Sizes: []int{6, maxK + 10}},
			"three-columns":  {Make: flipped(alongRows(3)), Sizes: []int{12, 3000}},
			"three-rows":     {Make: alongRows(3), Sizes: []int{12, 3000}},
			"all-equal":      {Make: allEqual, Sizes: []int{7, 2 << 16}},
			"overflow-count": {Make: overflowCount, Sizes: []int{100_000}},
			"two-long":       {Make: twoLong, Sizes: []int{2000, 2 * maxLength}},
		},
		Growth: []string{"two-long"},
	})
}
