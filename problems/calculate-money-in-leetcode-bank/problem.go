// Package leetcodebank asks for the total of deposits that grow by the day and by the week.
package leetcodebank

import (
	"embed"
	"strconv"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/calculate-money-in-leetcode-bank"
)

//go:embed *.md _solutions
var files embed.FS

const (
	week    = 7
	maxDays = 1000
)

// Problem returns calculate-money-in-leetcode-bank.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "calculate-money-in-leetcode-bank",
			Title:      phrase.New("Calculate Money in Leetcode Bank", "计算力扣银行的钱"),
			Difficulty: problem.Easy,
			Tags:       []string{"math", "simulation"},
			KnownAs:    []string{"LeetCode 1716"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "3", Output: "6", Note: phrase.New("Monday to Wednesday bring 1 + 2 + 3.", "周一到周三共存入 1 + 2 + 3。")},
				{Input: "9", Output: "33", Note: phrase.New(
					"The first week brings 1 + 2 + … + 7 = 28, and the second starts with 2 + 3.", "第一周存入 1 + 2 + … + 7 = 28，第二周的头两天存入 2 + 3。")},
				{Input: "15", Output: "66", Note: phrase.New(
					"Two full weeks bring 28 + 35, and the third Monday brings 3.", "两个整周存入 28 + 35，第三个周一再存入 3。")},
			},
		},
		Method:    "totalMoney",
		Params:    problem.Params{problem.Param("n", problem.Int(1, maxDays))},
		Returns:   problem.Int(1, 74926),
		Reference: reference.TotalMoney,
		Edges:     append(days(1, 4*week+1), days(maxDays-week, maxDays)...),
		Generators: problem.Generators{
			"any-day":      {Make: anyDay, Sizes: []int{1}, Times: 24},
			"turn-of-week": {Make: turnOfWeek, Sizes: []int{12, 60, maxDays / week}, Times: 7},
		},
	})
}

func days(first, last int) []string {
	var inputs []string
	for n := first; n <= last; n++ {
		inputs = append(inputs, strconv.Itoa(n))
	}
	return inputs
}

func anyDay(r *gen.Rand, _ int) problem.Args { return problem.Args{r.Between(1, maxDays)} }

// turnOfWeek ends on a Saturday, a Sunday or a Monday, after at most size weeks.
func turnOfWeek(r *gen.Rand, size int) problem.Args {
	weeks := min(size, maxDays/week)
	return problem.Args{week*r.Between((weeks+1)/2, weeks) + r.Between(-1, 1)}
}
