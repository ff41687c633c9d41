package conformance

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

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
