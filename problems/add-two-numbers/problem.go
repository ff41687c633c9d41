// Package addtwonumbers asks for the sum of two numbers that are linked lists of digits.
package addtwonumbers

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/add-two-numbers"
)

const maxDigits = 100

// Code returns the Go functions of add-two-numbers.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules: problem.Rules{{
			En: "Neither number has a leading zero: only the list `[0]` ends in 0.", Zh: "两个数都没有前导零：除了 `[0]`，链表不会以 0 结尾。",
			Holds: func(l1, l2 *value.ListNode) bool { return !hasLeadingZero(l1.Values()) && !hasLeadingZero(l2.Values()) },
		}},
		Reference: reference.AddTwoNumbers,
		Generators: problem.Generators{
			"any-lengths":     {Make: anyLengths, Sizes: []int{2, 3, 5, 12, 25, maxDigits}, Times: 4},
			"carry-runs-on":   {Make: carryRunsOn, Sizes: []int{3, 5, 22, maxDigits}, Times: 4},
			"columns-of-nine": {Make: columnsOfNine, Sizes: []int{2, 4, 20, maxDigits}, Times: 3},
		},
	})
}

func hasLeadingZero(digits []int) bool { return len(digits) > 1 && digits[len(digits)-1] == 0 }

// addends links two numbers in either order, with a 1 in place of a leading zero.
func addends(r *gen.Rand, numbers ...[]int) (args problem.Args) {
	for _, digits := range numbers {
		if hasLeadingZero(digits) {
			digits[len(digits)-1] = 1
		}
		args = append(args, value.NewList(digits))
	}
	return gen.Shuffled(r, args)
}

func anyLengths(r *gen.Rand, size int) problem.Args {
	n := min(size, maxDigits)
	return addends(r, r.Ints(n, 0, 9), r.Ints(r.Between(1, n), 0, 9))
}

// carryRunsOn sends a carry beyond the shorter number through nines, to the end or to one digit that stops it.
func carryRunsOn(r *gen.Rand, size int) problem.Args {
	nines := slices.Repeat([]int{9}, min(size, maxDigits))
	if r.Chance(0.5) {
		nines[r.IntN(len(nines))] = r.Between(0, 8)
	}
	return addends(r, nines, r.Ints(r.Between(1, (len(nines)+1)/2), 1, 9))
}

// columnsOfNine has columns that reach ten only with the carry from the one before.
func columnsOfNine(r *gen.Rand, size int) problem.Args {
	first := r.Ints(min(size, maxDigits), 1, 8)
	second := make([]int, len(first))
	for i, digit := range first {
		second[i] = 9 - digit
	}
	second[r.IntN((len(second)+1)/2)]++
	return addends(r, first, second)
}
