package conformance

import (
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
)

// BuiltIns are the problems that have a declaration. A TestMain gives them to judge.ServeOracle.
var BuiltIns = builtin.Library{total, tight, reverseList, mirrorTree, negateGrid, counter}

// problems are those that each language's _corpus folder solves.
var problems = append(BuiltIns.Loaded(), typesProblem(), repeatWord())

var (
	total = totalProblem("total", "time_ms = 2000")
	tight = totalProblem("tight", "time_ms = 250\nmemory_mib = 64")
)

// Total asks for the sum of an array, and Tight for the same within small limits.
var (
	Total = total.Load()
	Tight = tight.Load()
)

func totalProblem(slug, limits string) *builtin.Problem {
	return problemtest.Make(slug, limits+`
signature = "int total(int[] numbers)"
constraints = "0 <= numbers.length <= 10^5\n-1000 <= numbers[i] <= 1000"
examples = [{input = "[1,2]", output = "3"}, {input = "[5,-7,9]", output = "7"}, {input = "[]", output = "0"}]
`, problem.Function(problem.Spec{
		Reference: func(numbers []int) (sum int) {
			for _, number := range numbers {
				sum += number
			}
			return sum
		},
		Generators: problem.Generators{"random": {Sizes: []int{10, 100_000}, Make: func(r *gen.Rand, size int) problem.Args {
			return problem.Args{r.Ints(size, -1000, 1000)}
		}}},
		Growth: []string{"random"},
	}))
}

var reverseList = problemtest.Make("reverse-list", `
signature = "ListNode reverseList(ListNode head)"
constraints = "0 <= nodes <= 10^5\n-2^31 <= Node.val < 2^31"
examples = [
  {input = "[1,2,3]", output = "[3,2,1]"}, {input = "[]", output = "[]"},
  {input = "[-2147483648,2147483647]", output = "[2147483647,-2147483648]"},
]`, problem.Function(problem.Spec{
	Reference: func(head *value.ListNode) *value.ListNode {
		values := head.Values()
		slices.Reverse(values)
		return value.NewList(values)
	},
	Generators: problem.Generators{"long": {Sizes: []int{100_000}, Make: func(r *gen.Rand, size int) problem.Args {
		return problem.Args{value.NewList(r.Ints(size, -9, 9))}
	}}},
}))

func mirror(root *value.TreeNode) *value.TreeNode {
	if root == nil {
		return nil
	}
	return &value.TreeNode{Val: root.Val, Left: mirror(root.Right), Right: mirror(root.Left)}
}

var mirrorTree = problemtest.Make("mirror-tree", `
signature = "TreeNode mirrorTree(TreeNode root)"
constraints = "0 <= nodes <= 10^5\n-2^31 <= Node.val < 2^31"
examples = [
  {input = "[1,2,3,null,4]", output = "[1,3,2,null,null,4]"}, {input = "[]", output = "[]"},
  {input = "[6,null,9,7]", output = "[6,9,null,null,7]"},
]`, problem.Function(problem.Spec{
	Reference: mirror,
	Generators: problem.Generators{"deep": {Sizes: []int{100_000}, Make: func(r *gen.Rand, size int) problem.Args {
		var root *value.TreeNode
		for range size {
			root = &value.TreeNode{Val: r.Between(0, 9), Left: root}
		}
		return problem.Args{root}
	}}},
}))

var negateGrid = problemtest.Make("negate-grid", `
signature = "void negateGrid(int[][] grid)"
constraints = "0 <= grid.length <= 9\n0 <= grid[i].length <= 9\n-9 <= grid[i][j] <= 9"
examples = [
  {input = "[[1,-2],[3,0]]", output = "[[-1,2],[-3,0]]"}, {input = "[]", output = "[]"},
  {input = "[[],[5]]", output = "[[],[-5]]"},
]`, problem.Function(problem.Spec{
	Reference: func(grid [][]int) {
		for _, row := range grid {
			for i := range row {
				row[i] = -row[i]
			}
		}
	},
}))

func repeatWord() *problem.Problem {
	text := value.Of(value.KindString)
	function := value.Function{
		Name: "repeatWord", Returns: value.BoxedArrayOf(value.BoxedArrayOf(text)),
		Params: []value.Param{{Name: "word", Type: text}, {Name: "counts", Type: value.ArrayOf(value.Of(value.KindInt))}},
	}
	return undeclared("repeat-word", value.Signature{Function: function}, problem.Function(problem.Spec{
		// The last answer is large, and legitimate.
		Edges: []string{`"对拍" [2,0,1]`, `"" []`, `"abcdefghijklmnop" [100000,100000]`},
		Reference: func(word string, counts []int) (rows [][]string) {
			for _, count := range counts {
				rows = append(rows, slices.Repeat([]string{word}, count))
			}
			return rows
		},
	}))
}

type tally struct{ sum int }

func (t *tally) Add(amount int)  { t.sum += amount }
func (t *tally) CurrentSum() int { return t.sum }

var counter = problemtest.Make("counter", `
signature = "class Tally(int start)\nvoid add(int amount)\nint currentSum()"
constraints = "-99 <= start, amount <= 99\n0 <= calls <= 1000"
examples = [
  {input = "Tally(5) add(2) currentSum() add(-9) add(1) currentSum()", output = "[null,null,7,null,null,-1]"},
  {input = "Tally(0)", output = "[null]"},
]`, problem.Class(problem.ClassSpec{Reference: func(start int) *tally { return &tally{start} }}))

// undeclared makes a problem whose values, such as any Unicode, are beyond what constraints can allow.
func undeclared(slug string, signature value.Signature, code problem.Code) *problem.Problem {
	functions := workshop.Must(code(signature))
	return &problem.Problem{
		About:     problem.About{Slug: slug, Limits: problem.Limits{Time: time.Second, MemoryMiB: 256}},
		Signature: signature, Edges: functions.Edges, Operations: exact{functions},
	}
}

type exact struct{ *problem.Functions }

func (exact) Check(_ context.Context, _ value.Input, expected, actual value.Value) (problem.Ruling, error) {
	if rejection := check.Equal(expected, actual); rejection != nil {
		return problem.Ruling{Reason: phrase.Of(rejection)}, nil
	}
	return problem.Ruling{Accepted: true}, nil
}
