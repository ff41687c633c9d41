// Package groupanagrams asks to gather the words that have the same letters.
package groupanagrams

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/group-anagrams"
)

const (
	maxWords   = 10_000
	maxLetters = 100
)

// Code returns the Go functions of group-anagrams.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.GroupAnagrams,
		Checker:   checkGroups,
		Generators: problem.Generators{
			"few-letters":    {Make: fewLetters, Sizes: []int{2, 4, 8, 30}, Times: 5},
			"families":       {Make: families, Sizes: []int{3, 6, 20, 200}, Times: 5},
			"shifted-counts": {Make: shiftedCounts, Sizes: []int{2, 6, 40}, Times: 3},
			"long-runs":      {Make: longRuns, Sizes: []int{3, 10, 100}, Times: 3},
			"all-different":  {Make: allDifferent, Sizes: []int{5, maxWords}},
			"large-groups":   {Make: fewLetters, Sizes: []int{maxWords}},
		},
		Growth: []string{"all-different"},
	})
}
