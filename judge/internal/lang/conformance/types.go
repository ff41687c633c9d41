package conformance

import (
	"fmt"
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
	array, boxed := value.ArrayOf, value.BoxedArrayOf
	integer, long, double := value.Of(value.KindInt), value.Of(value.KindLong), value.Of(value.KindDouble)
	boolean, char, text := value.Of(value.KindBool), value.Of(value.KindChar), value.Of(value.KindString)
	list, tree := value.Of(value.KindList), value.Of(value.KindTree)
	signature := value.Signature{Function: value.Function{Name: "Echo"}}
	spec := problem.ClassSpec{Reference: func() echo { return echo{} }}
	add := func(method value.Function, calls ...string) {
		signature.Methods = append(signature.Methods, method)
		spec.Edges = append(spec.Edges, fmt.Sprintf(`["Echo"%s] [[],[%s]]`,
			strings.Repeat(`,"`+method.Name+`"`, len(calls)), strings.Join(calls, "],[")))
	}
	takes := func(name string, t value.Type) []value.Param { return []value.Param{{Name: name, Type: t}} }
	echoes := func(name string, t value.Type, values ...string) {
		leaf, _ := t.Leaf()
		isBig := leaf.Kind == value.KindLong
		add(value.Function{Name: "echo" + name, Params: takes("value", t), Returns: t, BigLongs: isBig}, values...)
	}
	echoes("Int", integer, "0", "-2147483648", "2147483647")
	echoes("Long", long, "0", "9007199254740993", "-9223372036854775808", "9223372036854775807")
	echoes("Double", double, "0", "-0.0", "0.1", "-1.7976931348623157e308", "5e-324")
	echoes("Bool", boolean, "true", "false")
	echoes("Char", char, `"a"`, `" "`, `"\""`, `"\\"`, `"\n"`, `"\u007f"`)
	echoes("String", text, `""`, `"a \"b\"\\\n\t"`, `"对拍 é 😀"`, `"\ufeffstarts with a mark"`)
	echoes("Ints", array(integer), "[]", "[-2147483648,0,2147483647]")
	echoes("Longs", array(long), "[]", "[-9223372036854775808,9007199254740993,1]")
	echoes("Doubles", array(double), "[]", "[1.5,-2e300,3]")
	echoes("Bools", array(boolean), "[]", "[true,false,false,true,true]")
	echoes("Chars", array(char), "[]", `["a",".","9"]`)
	echoes("Strings", array(text), "[]", `["","对","a,b"]`)
	echoes("Grid", array(array(integer)), "[]", "[[]]", "[[1,2,3],[],[4]]")
	echoes("Board", array(array(char)), "[]", `[["a","b"],[],["c"]]`)
	echoes("Cube", array(array(array(integer))), "[]", "[[[]],[]]", "[[[1],[2,3]],[[4,5,6]]]")
	echoes("IntList", boxed(integer), "[]", "[1000,-1]")
	echoes("Table", boxed(boxed(text)), "[]", `[["a","对"],[],[""]]`)
	echoes("List", list, "[]", "[8]", "[1,-2147483648,3]")
	echoes("Tree", tree, "[]", "[0]", "[1,null,2,3,null,4,5]")
	echoes("Lists", array(list), "[]", "[[]]", "[[1,2],[],[3]]")
	add(value.Function{Name: "codePoints", Params: takes("text", text), Returns: array(integer)}, `""`, `"aé对😀"`)
	add(value.Function{Name: "preorder", Params: takes("root", tree), Returns: array(integer)},
		"[]", "[1,2,3,null,4,5,null,6]")
	// Without BigLongs, JavaScript sees plain numbers here.
	add(value.Function{Name: "subtract", Params: append(takes("a", long), takes("b", integer)...), Returns: long},
		"999999999999,-1", "-5,7")
	return undeclared("types", signature, problem.Class(spec))
}
