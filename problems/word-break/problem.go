// Package wordbreak asks whether a string can be cut into words of a dictionary.
package wordbreak

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/word-break"
)

const (
	maxLength     = 300
	maxWords      = 1000
	maxWordLength = 20
)

// Code returns the Go functions of word-break.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.WordBreak,
		Generators: problem.Generators{
			"joined":           {Make: joined, Sizes: []int{4, 7, 12, 30, 100}, Times: 6},
			"one-letter-off":   {Make: oneLetterOff, Sizes: []int{4, 7, 12, 30, 100}, Times: 6},
			"word-in-a-word":   {Make: wordInAWord, Sizes: []int{6, 15}, Times: 5},
			"dead-end":         {Make: deadEnd, Sizes: []int{8, 60, maxLength}, Times: 2},
			"large-dictionary": {Make: largeDictionary, Sizes: []int{30, maxLength}, Times: 2},
		},
		Growth: []string{"dead-end"},
	})
}
