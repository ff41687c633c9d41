package draw_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
)

func parse(t *testing.T, typ value.Type, text string) value.Value {
	t.Helper()
	v, err := value.Signature{Function: value.Function{Returns: typ}}.ParseAnswer(value.Input{}, text)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func repeated(element string, n int) string {
	return "[" + strings.Join(slices.Repeat([]string{element}, n), ",") + "]"
}

// sketch writes a figure as its kind and its rows, with a star on what is marked.
func sketch(f *draw.Figure) string {
	var kind string
	var rows [][]draw.Cell
	switch {
	case f == nil:
		return "text"
	case f.Grid != nil && f.Grid.Sudoku:
		kind, rows = "sudoku", f.Grid.Rows[:1]
	case f.Grid != nil:
		kind, rows = "grid", f.Grid.Rows
	case f.Row != nil:
		kind, rows = "row", [][]draw.Cell{f.Row}
	case f.Lists != nil:
		kind, rows = "lists", f.Lists
	default:
		kind, rows = "tree", [][]draw.Cell{nil}
		for _, node := range f.Tree.Nodes {
			rows[0] = append(rows[0], node.Cell)
		}
	}
	words := []string{kind}
	for _, row := range rows {
		words = append(words, "|")
		for _, cell := range row {
			words = append(words, map[bool]string{true: "*"}[cell.Marked]+cell.Label)
		}
	}
	return strings.Join(words, " ")
}

func TestValuesAreDrawnByType(t *testing.T) {
	list, tree, text := value.Of(value.KindList), value.Of(value.KindTree), value.Of(value.KindString)
	matrix := func(kind value.Kind) value.Type { return value.ArrayOf(value.ArrayOf(value.Of(kind))) }
	for _, c := range []struct {
		typ        value.Type
		text, want string
		mark       []int
	}{
		{matrix(value.KindChar), repeated(`["5",".","1","2","3","4","6","7","8"]`, 9), "sudoku | 5  1 2 3 4 6 7 8", nil},
		{matrix(value.KindChar), `[[".","x"],[" ","x"]]`, `grid | . x | " " x`, nil},
		{matrix(value.KindLong), `[[1,2,9007199254740993],[4,5,6]]`, "grid | 1 2 9007199254740993 | 4 *5 6", []int{1, 1}},
		{matrix(value.KindInt), `[[1,2],[3,4]]`, "text", nil},
		{matrix(value.KindInt), `[[1,2,3],[4]]`, "text", nil},
		{matrix(value.KindChar), `[[]]`, "text", nil},
		{matrix(value.KindInt), repeated(`[1,2,3]`, 13), "text", nil},
		{text, `"53.` + strings.Repeat("7", 78) + `"`, "sudoku | 5 *3  7 7 7 7 7 7", []int{1}},
		{text, `"` + strings.Repeat("7", 81) + `"`, "text", nil},
		{text, `"` + strings.Repeat(".", 80) + `"`, "text", nil},
		{text, `".0` + strings.Repeat(".", 79) + `"`, "text", nil},
		{list, `[8,3]`, "lists | 8 *3", []int{1}},
		{list, `[]`, "text", nil},
		{list, repeated("1", 25), "text", nil},
		{value.ArrayOf(list), `[[1],[],[2,3]]`, "lists | 1 | | 2 3", nil},
		{tree, `[6,null,9,7]`, "tree | 6 *7 9", []int{3}},
		{tree, repeated("1", 32), "text", nil},
		{value.ArrayOf(value.Of(value.KindInt)), `[1,2]`, "text", nil},
	} {
		if got := sketch(draw.Shape(c.typ, parse(t, c.typ, c.text), c.mark)); got != c.want {
			t.Errorf("%s %s is drawn as %q, want %q", c.typ, c.text, got, c.want)
		}
	}
}

func TestTraceableSpreadsOutArraysAndStrings(t *testing.T) {
	text := value.Of(value.KindString)
	for want, figure := range map[string]*draw.Figure{
		"row | 4 -1":         draw.Traceable(value.ArrayOf(value.Of(value.KindInt)), []value.Value{int64(4), int64(-1)}),
		"row | 0 1 1":        draw.Traceable(text, "011"),
		"lists | 4":          draw.Traceable(value.Of(value.KindList), []value.Value{int64(4)}),
		"sudoku | 4        ": draw.Traceable(text, "4"+strings.Repeat(".", 80)),
		"text":               draw.Traceable(text, "对拍"),
	} {
		if got := sketch(figure); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTreeNodesNeverOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var root *value.TreeNode
		values := rapid.SliceOfN(rapid.IntRange(-99999, 99999), 1, 12).Draw(t, "values")
		for _, v := range values {
			at := &root
			for *at != nil {
				at = []**value.TreeNode{&(*at).Left, &(*at).Right}[rapid.IntRange(0, 1).Draw(t, "side")]
			}
			*at = &value.TreeNode{Val: v}
		}
		tree := draw.Shape(value.Of(value.KindTree), root.LevelOrder(), nil).Tree
		if len(tree.Nodes) != len(values) || len(tree.Edges) != len(values)-1 {
			t.Fatalf("got %+v", tree)
		}
		for i, a := range tree.Nodes {
			touches := func(b draw.Node) bool { return a.Y == b.Y && b.Left <= a.Left+tree.NodeWidth }
			if a.Left+tree.NodeWidth > tree.Width || a.Top+tree.NodeHeight > tree.Height || slices.ContainsFunc(tree.Nodes[i+1:], touches) {
				t.Fatalf("%+v is out of place in %+v", a, tree)
			}
		}
	})
}

func TestSequence(t *testing.T) {
	add, sum := value.Call{Method: "add", Args: []value.Value{int64(2), "x"}}, value.Call{Method: "sum"}
	got := draw.Sequence([]value.Call{add, sum}, []value.Value{nil, nil, int64(7)}, []value.Value{nil, nil, int64(8)}, []int{2})
	want := &draw.Calls{HasExpected: true, HasActual: true, Steps: []draw.Step{
		{Call: `add(2,"x")`, Times: 1, Expected: "null", Actual: "null"}, {Call: "sum()", Times: 1, Expected: "7", Actual: "8", Marked: true},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	folded := draw.Sequence(slices.Repeat([]value.Call{sum}, 2000), nil, nil, nil)
	if !reflect.DeepEqual(folded, &draw.Calls{Steps: []draw.Step{{Call: "sum()", Times: 2000}}}) {
		t.Errorf("2,000 equal calls give %+v", folded)
	}
	if long := draw.Sequence(slices.Repeat([]value.Call{add, sum}, 20), nil, nil, nil); long != nil {
		t.Errorf("40 calls with no repeats give %+v", long)
	}
}

func TestCurvesStayInsideTheAxes(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) diagnose.Point {
		return diagnose.Point{Size: rapid.IntRange(0, 1e7).Draw(t, "size"), Time: time.Duration(rapid.Int64Range(0, 1e10).Draw(t, "time"))}
	})
	rapid.Check(t, func(t *rapid.T) {
		yours, good := rapid.SliceOfN(point, 1, 8).Draw(t, "yours"), rapid.SliceOfN(point, 0, 8).Draw(t, "good")
		plot := draw.Curves(diagnose.Growth{Curve: diagnose.Curve{Points: yours}, Good: &diagnose.Curve{Points: good}})
		dots := slices.Concat(plot.Yours, plot.Good)
		for _, a := range dots {
			misordered := func(b draw.Dot) bool { return a.Time > b.Time && a.Y > b.Y || a.Size > b.Size && a.X < b.X }
			if a.X < plot.Left || a.X > plot.Right || a.Y < plot.Top || a.Y > plot.Bottom || slices.ContainsFunc(dots, misordered) {
				t.Fatalf("%+v is out of place in %+v", a, plot)
			}
		}
	})
}
