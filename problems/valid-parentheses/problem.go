// Package validparentheses asks whether three kinds of bracket are properly nested.
package validparentheses

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/families"
	reference "github.com/duipai-oj/duipai/reference/valid-parentheses"
)

const (
	maxLength = 10_000
	openers   = "([{"
	closers   = ")]}"
)

// Code returns the Go functions of valid-parentheses.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Reference: reference.IsValid,
		Generators: problem.Generators{
			"balanced":      {Make: balanced, Sizes: []int{4, 6, 10, 20, 200}, Times: 6},
			"one-changed":   {Make: oneChanged, Sizes: []int{4, 8, 30}, Times: 4},
			"two-swapped":   {Make: twoSwapped, Sizes: []int{4, 6, 12, 200}, Times: 4},
			"one-end-cut":   {Make: oneEndCut, Sizes: []int{5, 8, 30}, Times: 3},
			"deep":          {Make: deep, Sizes: []int{8, 600, maxLength}},
			"wrong-at-core": {Make: wrongAtCore, Sizes: []int{8, maxLength}},
			// This overruns a stack that was made for half of the string.
			"only-openers": {Make: families.Text(maxLength, openers), Sizes: []int{512, maxLength}},
		},
		Growth: []string{"deep"},
	})
}

// nesting is a valid string of about size brackets. Where it may either open or close, it opens with the given chance.
func nesting(r *gen.Rand, size int, opening float64) []byte {
	var text, owed []byte
	for pairs := gen.Clamp(size, 2, maxLength) / 2; pairs > 0 || len(owed) > 0; {
		if pairs > 0 && (len(owed) == 0 || r.Chance(opening)) {
			kind := r.IntN(len(openers))
			text, owed = append(text, openers[kind]), append(owed, closers[kind])
			pairs--
		} else {
			text, owed = append(text, owed[len(owed)-1]), owed[:len(owed)-1]
		}
	}
	return text
}

func balanced(r *gen.Rand, size int) problem.Args {
	return problem.Args{string(nesting(r, size, 0.55))}
}

func deep(r *gen.Rand, size int) problem.Args { return problem.Args{string(nesting(r, size, 1))} }

func oneChanged(r *gen.Rand, size int) problem.Args {
	text := nesting(r, size, 0.55)
	text[r.IntN(len(text))] = r.Text(1, openers+closers)[0]
	return problem.Args{string(text)}
}

// twoSwapped keeps the count of every bracket, so only their order can be wrong.
func twoSwapped(r *gen.Rand, size int) problem.Args {
	text := nesting(r, size, 0.7)
	i := r.IntN(len(text) - 1)
	text[i], text[i+1] = text[i+1], text[i]
	return problem.Args{string(text)}
}

func oneEndCut(r *gen.Rand, size int) problem.Args {
	text := string(nesting(r, size+1, 0.7))
	cut := r.Between(1, min(2, len(text)-1))
	return problem.Args{gen.Pick(r, text[cut:], text[:len(text)-cut])}
}

// wrongAtCore closes the innermost pair with a bracket of another kind.
func wrongAtCore(r *gen.Rand, size int) problem.Args {
	text := nesting(r, size, 1)
	core := len(text) / 2
	text[core] = r.Text(1, strings.ReplaceAll(closers, string(text[core]), ""))[0]
	return problem.Args{string(text)}
}
