// Package fixedbounds asks how many subarrays have a given minimum and maximum.
package fixedbounds

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/count-subarrays-with-fixed-bounds"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxLength = 100_000
	maxValue  = 1_000_000
)

func element() problem.Shape { return problem.Int(1, maxValue) }

// Problem returns count-subarrays-with-fixed-bounds.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "count-subarrays-with-fixed-bounds",
			Title:      phrase.New("Count Subarrays With Fixed Bounds", "统计定界子数组的数目"),
			Difficulty: problem.Hard,
			Tags:       []string{"array", "sliding-window"},
			KnownAs:    []string{"LeetCode 2444"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[3,2,6,4,9,2]\n2\n6", Output: "4", Note: phrase.New(
					"They are `[2,6]`, `[3,2,6]`, `[2,6,4]` and `[3,2,6,4]`. None can include the 9.",
					"它们是 `[2,6]`、`[3,2,6]`、`[2,6,4]` 和 `[3,2,6,4]`，都不能包含 9。")},
				{Input: "[5,5,8,5]\n5\n5", Output: "4", Note: phrase.New(
					"Each 5 counts on its own, and so does `[5,5]`.", "三个 5 各算一个，`[5,5]` 再算一个。")},
				{Input: "[7,4]\n7\n4", Output: "0", Note: phrase.New(
					"A minimum cannot be larger than a maximum.", "最小值不可能大于最大值。")},
			},
		},
		Method: "countSubarrays",
		Params: problem.Params{
			problem.Param("nums", problem.Array(element()).Len(2, maxLength)),
			problem.Param("minK", element()),
			problem.Param("maxK", element()),
		},
		Returns:   problem.Long(0, maxLength*(maxLength+1)/2),
		Reference: reference.CountSubarrays,
		Edges: []string{
			"[1,1]\n1\n1", "[1,2]\n1\n2", "[2,1]\n1\n2", "[2,2]\n1\n2", "[1,1]\n1\n2", "[2,3]\n1\n4", "[2,5,4]\n2\n4", "[2,1,4]\n2\n4",
			"[2,4,1]\n2\n4", "[5,2,4]\n2\n4", "[3,3,2,4,3,3]\n2\n4", "[2,4,2,4]\n2\n4", "[2,4,5,4,2]\n2\n4", "[2,3,4]\n4\n2",
			"[1,1000000]\n1\n1000000", "[1000000,1000000]\n1000000\n1000000", "[1,1000000]\n1000000\n1",
		},
		Generators: problem.Generators{
			"barriers":       {Make: withBarriers(0.15), Sizes: []int{4, 6, 10, 25, 300}, Times: 5},
			"no-barriers":    {Make: withBarriers(0), Sizes: []int{3, 6, 15, 200}, Times: 4},
			"equal-bounds":   {Make: equalBounds, Sizes: []int{3, 8, 40}, Times: 4},
			"rare-bounds":    {Make: rareBounds, Sizes: []int{6, 30, 500, maxLength}},
			"beyond-32-bits": {Make: withBarriers(0), Sizes: []int{maxLength}},
			"long-equal":     {Make: equalBounds, Sizes: []int{20_000}},
		},
		Growth: []string{"rare-bounds"},
	})
}
