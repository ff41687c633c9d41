// Package leetcodebank asks for the total of deposits that grow by the day and by the week.
package leetcodebank

import (
	"strconv"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/calculate-money-in-leetcode-bank"
)

const (
	week    = 7
	maxDays = 1000
)

// Code returns the Go functions of calculate-money-in-leetcode-bank.
func Code() problem.Code {
	return problem.Function(problem.Spec{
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
