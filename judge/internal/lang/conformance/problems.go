package conformance

import (
	"math"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// problems are those that each language's _corpus folder solves.
var problems = []*problem.Problem{typesProblem(), Total, Tight, reverseList, mirrorTree, negateGrid, repeatWord, counter}

// Total asks for the sum of an array, and Tight for the same within small limits.
var (
	Total = totalProblem("total", problem.Limits{Time: 2 * time.Second})
	Tight = totalProblem("tight", problem.Limits{Time: 250 * time.Millisecond, MemoryMiB: 64})
)

var (
	anyInt  = problem.AnyInt()
	anyLong = problem.Long(math.MinInt64, math.MaxInt64)
)

func about(slug string, examples ...string) problem.About {
	about := problem.About{Slug: slug}
	for _, input := range examples {
		about.Examples = append(about.Examples, problem.Example{Input: input})
	}
	return about
}

func totalProblem(slug string, limits problem.Limits) *problem.Problem {
	description := about(slug, "[1,2]", "[5,-7,9]", "[]")
	description.Limits = limits
	return problem.Function(problem.Spec{
		About: description, Method: "total", Returns: anyInt,
		Params: problem.Params{problem.Param("numbers", problem.Array(problem.Int(-1000, 1000)).Len(0, 100_000))},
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
	})
}

var reverseList = problem.Function(problem.Spec{
	About: about("reverse-list", "[1,2,3]", "[]", "[-2147483648,2147483647]"), Method: "reverseList",
	Params: problem.Params{problem.Param("head", problem.LinkedList(anyInt))}, Returns: problem.LinkedList(anyInt),
	Reference: func(head *value.ListNode) *value.ListNode {
		values := head.Values()
		slices.Reverse(values)
		return value.NewList(values)
	},
	Generators: problem.Generators{"long": {Sizes: []int{100_000}, Make: func(r *gen.Rand, size int) problem.Args {
		return problem.Args{value.NewList(r.Ints(size, -9, 9))}
	}}},
})

func mirror(root *value.TreeNode) *value.TreeNode {
	if root == nil {
		return nil
	}
	return &value.TreeNode{Val: root.Val, Left: mirror(root.Right), Right: mirror(root.Left)}
}

var mirrorTree = problem.Function(problem.Spec{
	About: about("mirror-tree", "[1,2,3,null,4]", "[]", "[6,null,9,7]"), Method: "mirrorTree",
	Params: problem.Params{problem.Param("root", problem.Tree(anyInt))}, Returns: problem.Tree(anyInt),
	Reference: mirror,
	Generators: problem.Generators{"deep": {Sizes: []int{100_000}, Make: func(r *gen.Rand, size int) problem.Args {
		var root *value.TreeNode
		for range size {
			root = &value.TreeNode{Val: r.Between(0, 9), Left: root}
		}
		return problem.Args{root}
	}}},
})

var negateGrid = problem.Function(problem.Spec{
	About: about("negate-grid", "[[1,-2],[3,0]]", "[]", "[[],[5]]"), Method: "negateGrid", Mutates: "grid",
	Params: problem.Params{problem.Param("grid", problem.Array(problem.Array(problem.Int(-9, 9))))},
	Reference: func(grid [][]int) {
		for _, row := range grid {
			for i := range row {
				row[i] = -row[i]
			}
		}
	},
})

var repeatWord = problem.Function(problem.Spec{
	// The last answer is large, and legitimate.
	About: about("repeat-word", `"对拍" [2,0,1]`, `"" []`, `"abcdefghijklmnop" [100000,100000]`), Method: "repeatWord",
	Params:  problem.Params{problem.Param("word", problem.String("")), problem.Param("counts", problem.Array(problem.Int(0, 100_000)))},
	Returns: problem.BoxedArray(problem.BoxedArray(problem.String(""))),
	Reference: func(word string, counts []int) (rows [][]string) {
		for _, count := range counts {
			rows = append(rows, slices.Repeat([]string{word}, count))
		}
		return rows
	},
})

type tally struct{ sum int }

func (t *tally) Add(amount int)  { t.sum += amount }
func (t *tally) CurrentSum() int { return t.sum }

var counter = problem.Class(problem.ClassSpec{
	About: about("counter", `["Tally","add","currentSum","add","add","currentSum"] [[5],[2],[],[-9],[1],[]]`, `["Tally"] [[0]]`),
	Class: "Tally", Params: problem.Params{problem.Param("start", problem.Int(-99, 99))}, MaxCalls: 1000,
	Methods: []problem.Method{
		{Name: "add", Params: problem.Params{problem.Param("amount", problem.Int(-99, 99))}},
		{Name: "currentSum", Returns: anyInt},
	},
	Reference: func(start int) *tally { return &tally{start} },
})
