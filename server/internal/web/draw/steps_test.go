package draw_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/trace"
	"github.com/duipai-oj/duipai/judge/trace/tracetest"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
)

const stepFormat = `{"objects":{%s},"frames":[{"line":1,"variables":[%s]}]}` + "\n"

// lastStepOf takes the variables and the objects of each step, and describes the figures of the last.
func lastStepOf(source, objects string, steps ...string) string {
	var observed []byte
	for _, variables := range steps {
		observed = fmt.Appendf(observed, stepFormat, objects, variables)
	}
	traced := trace.Read(trace.Run{Source: source, OwnLine: func(line int) int { return line }, Observed: observed})
	laid := draw.Trace(&traced)
	last := laid.Script.Steps[len(steps)-1]
	var figures []string
	frames := laid.Script.Frames
	for _, index := range slices.Concat(frames[last.Stack[0]].Pieces, frames[last.Linked].Pieces) {
		if piece := laid.Pieces[index]; piece.Figure != nil {
			figures = append(figures, strings.TrimSuffix(describeFigure(piece.Figure)+" of "+piece.Whole, " of "))
		}
	}
	return strings.Join(figures, "; ")
}

func describeFigure(f *draw.Figure) string {
	rows := slices.Concat(f.Lists, [][]draw.Cell{f.Row, f.Set})
	if f.Grid != nil {
		rows = f.Grid.Rows
	}
	for _, entry := range f.Entries {
		rows = append(rows, []draw.Cell{entry.Key, entry.Value})
	}
	if f.Tree != nil {
		for _, node := range f.Tree.Nodes {
			rows[0] = append(rows[0], node.Cell)
		}
	}
	var lines []string
	for _, row := range slices.DeleteFunc(rows, func(row []draw.Cell) bool { return len(row) == 0 }) {
		var words []string
		for _, cell := range row {
			signs := map[bool]string{true: "*"}[cell.Marked] + map[bool]string{true: "+"}[cell.Crossed]
			words = append(words, strings.TrimSuffix(cell.Label+signs+"^"+cell.Pointers, "^"))
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return strings.Join(lines, " / ")
}

func variable(name, value string) string { return fmt.Sprintf(`{"name":%q,"value":%s}`, name, value) }

func scalar(name string, n int) string { return variable(name, fmt.Sprintf(`{"text":"%d"}`, n)) }

// digits is an array that may be longer than its text.
func digits(text string, length int) string {
	items := strings.Join(strings.Split(text, ""), `"},{"text":"`)
	return fmt.Sprintf(`{"items":[{"text":"%s"}],"length":%d}`, items, length)
}

func TestFiguresOfATrace(t *testing.T) {
	zeros := strings.Repeat("0", 97)
	grid := func(first, second string) string {
		return variable("a", `{"items":[`+digits(first, 0)+","+digits(second, 0)+`]}`)
	}
	pairs := func(n int) string {
		return variable("a", fmt.Sprintf(`{"entries":[[{"text":"1"},{"text":"5"}],[{"text":"2"},{"text":"%d"}]]}`, n))
	}
	at := func(i, j int) string { return "," + scalar("i", i) + "," + scalar("j", j) }
	for _, c := range []struct{ source, before, after, want string }{
		{"a[i] a[j]", variable("a", digits("123", 0)), variable("a", digits("173", 0)) + at(0, 0), "1^i j 7* 3"},
		{"a[i] a[j]", "", variable("a", digits("12", 0)) + at(2, -1), "1 2 ^i"},
		{"a[i-1]", variable("a", `{"string":"ab"}`), variable("a", `{"string":"abc"}`) + at(1, 0), "a^i-1 b c*"},
		{"a[i]", "", variable("a", `{"string":"中文"}`) + at(1, 0), ""},
		{"a[i]", "", variable("a", digits("123"+zeros, 9999)) + at(6, 0), "1 2 3 0 0 0 0^i 0 of 9999"},
		{"a[i][j]", grid("12", "34"), grid("12", "94") + at(0, 1), "1 2+ / 9* 4"},
		{"a[i]", "", grid("12", "34") + at(1, 0), "[1,2] [3,4]^i"},
		{"", variable("a", `{"items":[`+digits("1", 0)+`]}`), grid("1", "234"), "1   / 2* 3* 4*"},
		{"a[i]", pairs(6), pairs(7) + at(0, 0), "1 5 / 2 7*"},
	} {
		if got := lastStepOf(c.source, "", c.before, c.after); got != c.want {
			t.Errorf("%s is drawn as %q, not %q", c.after, got, c.want)
		}
	}
}

func TestEachListAndTreeIsDrawnOnce(t *testing.T) {
	link := func(name string, to int) string {
		if to == 0 {
			return variable(name, `{"null":true}`)
		}
		return variable(name, fmt.Sprintf(`{"ref":"%d"}`, to))
	}
	node := func(id int, links ...string) string {
		return fmt.Sprintf(`"%d":{"fields":[%s,%s]}`, id, scalar("val", id), strings.Join(links, ","))
	}
	objects := strings.Join([]string{
		node(1, link("next", 2)), node(2, link("next", 0)), node(3, link("next", 2)), node(4, link("next", 4)),
		node(5, link("left", 6), link("right", 5)), node(6, link("left", 0), link("right", 0)),
	}, ",")
	variables := strings.Join([]string{link("cur", 2), link("a", 1), link("b", 3), link("c", 4), link("t", 5)}, ",")
	if got, want := lastStepOf("", objects, variables), "1^a 2^cur; 3^b ↩2; 4^c ↩4; 6 5^t ↩5"; got != want {
		t.Errorf("got %q, not %q", got, want)
	}
}

func TestAPageOfTooManyPiecesIsCut(t *testing.T) {
	var observed []byte
	for step := range trace.MaxSteps {
		var variables []string
		for i := range 30 {
			variables = append(variables, scalar(fmt.Sprint("v", i), step))
		}
		observed = fmt.Appendf(observed, stepFormat, "", strings.Join(variables, ","))
	}
	traced := trace.Read(trace.Run{OwnLine: func(line int) int { return line }, Observed: observed})
	laid := draw.Trace(&traced)
	if traced.Cut || !laid.Cut || len(laid.Script.Steps) >= len(traced.Steps) {
		t.Errorf("%d steps (cut: %t) are laid out as %d (cut: %t)",
			len(traced.Steps), traced.Cut, len(laid.Script.Steps), laid.Cut)
	}
}

func TestAnyTraceCanBeLaidOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		forged := tracetest.Forged(t)
		laid := draw.Trace(&forged)
		if len(laid.Script.Steps) != len(forged.Steps) {
			t.Fatalf("%d steps of %d", len(laid.Script.Steps), len(forged.Steps))
		}
		for _, piece := range laid.Pieces {
			if piece.Figure == nil || piece.Figure.Grid == nil {
				continue
			}
			rows := piece.Figure.Grid.Rows
			isRagged := func(row []draw.Cell) bool { return len(row) != len(rows[0]) }
			if len(rows) == 0 || slices.ContainsFunc(rows, isRagged) {
				t.Fatalf("%s is drawn as the grid %v", piece.Text, rows)
			}
		}
	})
}
