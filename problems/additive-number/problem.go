// Package additivenumber asks whether digits split into terms that each add up the two before.
package additivenumber

import (
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/additive-number"
)

const (
	digits    = "0123456789"
	maxLength = 35
)

// Code returns the Go functions of additive-number.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.IsAdditiveNumber,
		Generators: problem.Generators{
			"many-terms":   {Make: manyTerms, Sizes: []int{6, 12, 24, maxLength}, Times: 6},
			"three-terms":  {Make: threeTerms, Sizes: []int{5, 8, 21, 33, 34, maxLength}, Times: 5},
			"false-start":  {Make: falseStart, Sizes: []int{10, 20, maxLength}, Times: 5},
			"wrong-digit":  {Make: wrongDigit, Sizes: []int{6, 15, maxLength}, Times: 5},
			"wrong-ending": {Make: wrongEnding, Sizes: []int{8, 20, maxLength}, Times: 6},
			"leading-zero": {Make: leadingZero, Sizes: []int{6, 12, maxLength}, Times: 5},
			"wraps-round":  {Make: wrapsRound, Sizes: []int{maxLength}, Times: 10},
			"small-digits": {Make: smallDigits, Sizes: []int{3, 5, maxLength}, Times: 3},
		},
	})
}
