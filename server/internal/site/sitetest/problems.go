package sitetest

import (
	"slices"
	"testing/fstest"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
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
func Problems() []*problem.Problem {
	return []*problem.Problem{sum(Sum, nil), largest(), sum(BrokenChecker, func(_, _, _, _ int64) error { panic("the checker is broken") })}
}

func about(slug string, difficulty problem.Difficulty, example problem.Example, solution string) problem.About {
	return problem.About{
		Slug: slug, Title: phrase.New("Title of "+slug, "题目 "+slug), Difficulty: difficulty, Examples: []problem.Example{example},
		Files: fstest.MapFS{
			"statement.en.md":             {Data: []byte("Find it.")},
			"statement.zh.md":             {Data: []byte("求出答案。")},
			"_solutions/accepted/good.py": {Data: []byte(solution)},
		},
	}
}

func sum(slug string, checker any) *problem.Problem {
	const bound = 1 << 61
	return problem.Function(problem.Spec{
		About:   about(slug, problem.Easy, problem.Example{Input: "1\n2", Output: "3"}, RightSum),
		Method:  "sum",
		Params:  problem.Params{problem.Param("a", problem.Long(-bound, bound)), problem.Param("b", problem.Long(-bound, bound))},
		Returns: problem.Long(-2*bound, 2*bound),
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

func largest() *problem.Problem {
	return problem.Function(problem.Spec{
		About:     about(Largest, problem.Hard, problem.Example{Input: "[1,3,2]", Output: "3"}, RightLargest),
		Method:    "largest",
		Params:    problem.Params{problem.Param("nums", problem.Array(problem.Int(0, 999)).Len(1, 4096))},
		Returns:   problem.Int(0, 999),
		Reference: slices.Max[[]int],
		Generators: problem.Generators{"random": {Sizes: []int{1, 2, 3}, Make: func(r *gen.Rand, size int) problem.Args {
			return problem.Args{r.Ints(min(size, 4096), 0, 999)}
		}}},
		Growth: []string{"random"},
	})
}
