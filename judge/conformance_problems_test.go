package judge_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// conformance holds the problems that each language's _corpus folder solves.
var conformance = []*problem.Problem{
	typesProblem(), total, totalProblem("tight", problem.Limits{Time: 250 * time.Millisecond, MemoryMiB: 64}),
	reverseList, mirrorTree, negateGrid, repeatWord, counter,
}

var (
	anyInt  = problem.AnyInt()
	anyLong = problem.Long(math.MinInt64, math.MaxInt64)
	total   = totalProblem("total", problem.Limits{Time: 2 * time.Second})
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

// echo returns what it is given. Its last three methods look inside values, to
// catch a mistake that decoding and encoding would both make.
type echo struct{}

func (echo) EchoInt(v int) int                               { return v }
func (echo) EchoLong(v int64) int64                          { return v }
func (echo) EchoDouble(v float64) float64                    { return v }
func (echo) EchoBool(v bool) bool                            { return v }
func (echo) EchoChar(v byte) byte                            { return v }
func (echo) EchoString(v string) string                      { return v }
func (echo) EchoInts(v []int) []int                          { return v }
func (echo) EchoLongs(v []int64) []int64                     { return v }
func (echo) EchoDoubles(v []float64) []float64               { return v }
func (echo) EchoBools(v []bool) []bool                       { return v }
func (echo) EchoChars(v []byte) []byte                       { return v }
func (echo) EchoStrings(v []string) []string                 { return v }
func (echo) EchoGrid(v [][]int) [][]int                      { return v }
func (echo) EchoBoard(v [][]byte) [][]byte                   { return v }
func (echo) EchoCube(v [][][]int) [][][]int                  { return v }
func (echo) EchoIntList(v []int) []int                       { return v }
func (echo) EchoTable(v [][]string) [][]string               { return v }
func (echo) EchoList(v *value.ListNode) *value.ListNode      { return v }
func (echo) EchoTree(v *value.TreeNode) *value.TreeNode      { return v }
func (echo) EchoLists(v []*value.ListNode) []*value.ListNode { return v }
func (echo) Subtract(a int64, b int) int64                   { return a - int64(b) }

func (echo) CodePoints(text string) (points []int) {
	for _, r := range text {
		points = append(points, int(r))
	}
	return points
}

func (e echo) Preorder(root *value.TreeNode) []int {
	if root == nil {
		return nil
	}
	return slices.Concat([]int{root.Val}, e.Preorder(root.Left), e.Preorder(root.Right))
}

func typesProblem() *problem.Problem {
	array, text, char := problem.Array, problem.String(""), problem.Char("")
	double := problem.Double(-math.MaxFloat64, math.MaxFloat64)
	spec := problem.ClassSpec{About: about("types"), Class: "Echo", MaxCalls: 100, Reference: func() echo { return echo{} }}
	add := func(method problem.Method, calls ...string) {
		spec.Methods = append(spec.Methods, method)
		spec.Edges = append(spec.Edges, fmt.Sprintf(`["Echo"%s] [[],[%s]]`,
			strings.Repeat(`,"`+method.Name+`"`, len(calls)), strings.Join(calls, "],[")))
	}
	echoes := func(name string, shape problem.Shape, values ...string) {
		add(problem.Method{Name: "echo" + name, Params: problem.Params{problem.Param("value", shape)}, Returns: shape}, values...)
	}
	echoes("Int", anyInt, "0", "-2147483648", "2147483647")
	echoes("Long", anyLong, "0", "9007199254740993", "-9223372036854775808", "9223372036854775807")
	echoes("Double", double, "0", "-0.0", "0.1", "-1.7976931348623157e308", "5e-324")
	echoes("Bool", problem.Bool(), "true", "false")
	echoes("Char", char, `"a"`, `" "`, `"\""`, `"\\"`, `"\n"`, `"\u007f"`)
	echoes("String", text, `""`, `"a \"b\"\\\n\t"`, `"对拍 é 😀"`, `"\ufeffstarts with a mark"`)
	echoes("Ints", array(anyInt), "[]", "[-2147483648,0,2147483647]")
	echoes("Longs", array(anyLong), "[]", "[-9223372036854775808,9007199254740993,1]")
	echoes("Doubles", array(double), "[]", "[1.5,-2e300,3]")
	echoes("Bools", array(problem.Bool()), "[]", "[true,false,false,true,true]")
	echoes("Chars", array(char), "[]", `["a",".","9"]`)
	echoes("Strings", array(text), "[]", `["","对","a,b"]`)
	echoes("Grid", array(array(anyInt)), "[]", "[[]]", "[[1,2,3],[],[4]]")
	echoes("Board", array(array(char)), "[]", `[["a","b"],[],["c"]]`)
	echoes("Cube", array(array(array(anyInt))), "[]", "[[[]],[]]", "[[[1],[2,3]],[[4,5,6]]]")
	echoes("IntList", problem.BoxedArray(anyInt), "[]", "[1000,-1]")
	echoes("Table", problem.BoxedArray(problem.BoxedArray(text)), "[]", `[["a","对"],[],[""]]`)
	echoes("List", problem.LinkedList(anyInt), "[]", "[8]", "[1,-2147483648,3]")
	echoes("Tree", problem.Tree(anyInt), "[]", "[0]", "[1,null,2,3,null,4,5]")
	echoes("Lists", array(problem.LinkedList(anyInt)), "[]", "[[]]", "[[1,2],[],[3]]")
	add(problem.Method{Name: "codePoints", Params: problem.Params{problem.Param("text", text)}, Returns: array(anyInt)}, `""`, `"aé对😀"`)
	add(problem.Method{Name: "preorder", Params: problem.Params{problem.Param("root", problem.Tree(anyInt))}, Returns: array(anyInt)},
		"[]", "[1,2,3,null,4,5,null,6]")
	// Its bounds are within 2^53, so JavaScript sees plain numbers here.
	small := problem.Long(-1e15, 1e15)
	add(problem.Method{Name: "subtract", Params: problem.Params{problem.Param("a", small), problem.Param("b", anyInt)}, Returns: small},
		"999999999999,-1", "-5,7")
	return problem.Class(spec)
}
