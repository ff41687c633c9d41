// Package addtwonumbers asks for the sum of two numbers that are linked lists of digits.
package addtwonumbers

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	reference "github.com/duipai-oj/duipai/reference/add-two-numbers"
)

//go:embed *.md _solutions
var files embed.FS

const maxDigits = 100

// Problem returns add-two-numbers.
func Problem() *problem.Problem {
	digit := problem.Int(0, 9)
	list := problem.LinkedList(digit).Len(1, maxDigits)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "add-two-numbers",
			Title:      phrase.New("Add Two Numbers", "两数相加"),
			Difficulty: problem.Medium,
			Tags:       []string{"linked-list", "math", "recursion"},
			KnownAs:    []string{"LeetCode 2"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[7,1,6]\n[5,3,2]", Output: "[2,5,8]", Note: phrase.New("The lists stand for 617 and 235, whose sum is 852.", "两个链表分别表示 617 和 235，和为 852。")},
				{Input: "[6,9,9]\n[8]", Output: "[4,0,0,1]", Note: phrase.New("996 + 8 = 1004, which is longer than either.", "996 + 8 = 1004，比两个加数都长。")},
				{Input: "[0]\n[0,3]", Output: "[0,3]", Note: phrase.New("The sum of 0 and 30 is 30.", "0 加 30 等于 30。")},
			},
		},
		Method:  "addTwoNumbers",
		Params:  problem.Params{problem.Param("l1", list), problem.Param("l2", list)},
		Returns: problem.LinkedList(digit),
		Rules: problem.Rules{{
			En: "Neither number has a leading zero: only the list `[0]` ends in 0.", Zh: "两个数都没有前导零：除了 `[0]`，链表不会以 0 结尾。",
			Holds: func(l1, l2 *value.ListNode) bool { return !hasLeadingZero(l1.Values()) && !hasLeadingZero(l2.Values()) },
		}},
		Reference: reference.AddTwoNumbers,
		Edges: []string{
			"[0]\n[0]", "[0]\n[7]", "[4]\n[5]", "[5]\n[5]", "[9]\n[9]", "[1]\n[9,9]", "[9,9]\n[1]", "[1,8]\n[0]", "[0,0,1]\n[0,1]",
			"[5,4]\n[5,5]", "[9,9,9]\n[9,9,9]", "[9,8,9]\n[1]", "[2]\n[8,9,1]",
			// The greatest 32-bit and 64-bit integers, plus one.
			"[7,4,6,3,8,4,7,4,1,2]\n[1]", "[1]\n[7,0,8,5,7,7,4,5,8,6,3,0,2,7,3,3,2,2,9]",
		},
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
