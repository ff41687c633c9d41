package sitetest

import (
	"fmt"
	"slices"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

// The slugs of Problems.
const (
	// Sum is easy and of fixed size. It adds two longs, which must not both be 13; no test of its own has a negative one.
	Sum = "sum"
	// Largest is hard, and has a growth curve. Its own tests have at most three numbers, and fresh ones more.
	Largest = "largest"
	// BrokenChecker is Sum with a checker that panics.
	BrokenChecker = "broken-checker"
)

// Python solutions.
const (
	RightSum = "class Solution:\n    def sum(self, a, b):\n        return a + b\n"
	WrongSum = "class Solution:\n    def sum(self, a, b):\n        return a - b\n"
	// SumOfSizes is wrong only on negative numbers, so it is accepted until a test is added.
	SumOfSizes   = "class Solution:\n    def sum(self, a, b):\n        return abs(a) + abs(b)\n"
	RightLargest = "class Solution:\n    def largest(self, nums):\n        return max(nums)\n"
	// LargestOfThree passes the fixed tests, and fails fresh ones.
	LargestOfThree = "class Solution:\n    def largest(self, nums):\n        return max(nums) if len(nums) <= 3 else -1\n"
)

// Problems returns small problems with deliberate holes in their tests. A TestMain gives them to judge.ServeOracle.
func Problems() builtin.Library {
	broken := func(_, _, _, _ int64) error { panic("the checker is broken") }
	return builtin.Library{sum(Sum, nil), largest(), sum(BrokenChecker, broken)}
}

// SumAs returns Sum under another slug.
func SumAs(slug string) *builtin.Problem { return sum(slug, nil) }

func made(slug, settings, solution string, spec problem.Spec) *builtin.Problem {
	title := fmt.Sprintf("title = {en = 'Title of %s', zh = '题目 %[1]s'}\n", slug)
	return problemtest.Make(slug, title+settings, problem.Function(spec),
		"statement.en.md", "Find it.", "statement.zh.md", "求出答案。", "_solutions/accepted/good.py", solution)
}

func sum(slug string, checker any) *builtin.Problem {
	const settings = `
difficulty = "easy"
signature = "long sum(long a, long b)"
constraints = "-2^61 <= a, b <= 2^61"
examples = [{input = "1\n2", output = "3"}]`
	return made(slug, settings, RightSum, problem.Spec{
		Rules: problem.Rules{{
			En: "`a` and `b` are not both 13.", Zh: "`a` 和 `b` 不同时为 13。", Holds: func(a, b int64) bool { return a != 13 || b != 13 },
		}},
		Reference: func(a, b int64) int64 { return a + b },
		Checker:   checker,
		Generators: problem.Generators{"positive": {Sizes: []int{2}, Times: 3, Make: func(r *gen.Rand, _ int) problem.Args {
			return problem.Args{int64(r.Between(100, 999)), int64(r.Between(100, 999))}
		}}},
	})
}

func largest() *builtin.Problem {
	const settings = `
difficulty = "hard"
signature = "int largest(int[] nums)"
constraints = "1 <= nums.length <= 4096\n0 <= nums[i] <= 999"
examples = [{input = "[1,3,2]", output = "3"}]`
	return made(Largest, settings, RightLargest, problem.Spec{
		Reference: slices.Max[[]int],
		Generators: problem.Generators{"random": {Sizes: []int{1, 2, 3}, Make: func(r *gen.Rand, size int) problem.Args {
			return problem.Args{r.Ints(min(size, 4096), 0, 999)}
		}}},
		Growth: []string{"random"},
	})
}
