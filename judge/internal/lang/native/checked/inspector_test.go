package checked

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native/mistake"
	"pgregory.net/rapid"
)

var dialect = Dialect{Syntax: lang.NewSyntax(lang.SlashComments, lang.DoubleQuoted, lang.OneCharacter), IsC: true}

// jumble is a source made of the pieces that this package looks for, in any order.
func jumble(t *rapid.T) string {
	pieces := rapid.SampledFrom([]string{
		"a", "f", "int ", "bool ", "return ", "[", "]", "(", ")", "{", "}", "->", ".", "&", "*", "/ ", "%", "=",
		"<=", ";", ",", " ",
		"\n", "int f(int a) {", "int a, b[2];", "a[1]", "f(a)", "scanf(", `"[é"`, "/* 注释 [ */", "\n#define a &a[1]\n", "数",
	})
	return strings.Join(rapid.SliceOfN(pieces, 0, 40).Draw(t, "pieces"), "")
}

func TestSpreadingKeepsTheCodeAndKnowsEachLine(t *testing.T) {
	added := regexp.MustCompile(`(?m) DUIPAI_WATCH\(.*\)$`)
	rapid.Check(t, func(t *rapid.T) {
		source := jumble(t)
		l := spread(dialect, source)
		for i, line := range strings.Split(added.ReplaceAllString(l.text, ""), "\n") {
			at := l.place(i + 1)
			if strings.TrimSuffix(source[at.start:at.end], "\n") != line || at.line != 1+strings.Count(source[:at.start], "\n") {
				t.Fatalf("line %d of %q is placed at %+v", i+1, l.text, at)
			}
		}
	})
}

func TestForgedRecordsNameOnlyLinesOfTheSource(t *testing.T) {
	events := rapid.SampledFrom(strings.Fields(
		"uninitialised overflow division subscript bounds sanitizer null wild " +
			"empty end assertion comparator no-return fell-off"))
	names := rapid.SampledFrom([]string{
		"", "a", "(", "'int [2][*]'", "heap-buffer-overflow", "heap-use-after-free", "!empty()",
	})
	number := rapid.Int64Range(-2, 9)
	rapid.Check(t, func(t *rapid.T) {
		source := jumble(t)
		line := rapid.IntRange(-1, 20)
		frames := rapid.SliceOfN(rapid.Map(line, func(n int) frame { return frame{File: "solution.c", Line: n} }), 0, 3)
		var observed []byte
		for range 30 {
			text, _ := json.Marshal(record{
				Event: events.Draw(t, "event"), Name: names.Draw(t, "name"), Line: line.Draw(t, "line"),
				Index: number.Draw(t, "index"), Length: number.Draw(t, "length"), Offset: number.Draw(t, "offset"),
				Size: number.Draw(t, "size"), Frames: frames.Draw(t, "frames"), Allocated: frames.Draw(t, "allocated"),
			})
			observed = append(append(observed, text...), '\n')
		}
		log := fmt.Sprintf("solution.c:%[1]d:1: warning: control reaches end of non-void function\n"+
			"solution.c:%[1]d:1: warning: "+
			"format '%%d' expects argument of type 'int *', but argument 2 has type 'int'", line.Draw(t, "warned"))
		in := newInspector(dialect, lang.CheckedBuild{File: "solution.c", Source: source, Log: log})
		findings := in.Warnings()
		for one := range strings.Lines(string(observed)) {
			for _, sighting := range append(in.Inspect([]byte(one)), in.Inspect(observed)...) {
				findings = append(findings, sighting.Finding)
			}
		}
		for _, code := range []string{"stack-overflow", "arithmetic-error", "segmentation-fault"} {
			message := lang.Translate(lang.Explain(code)).En + "\n    at solution.c:1"
			failure := lang.Failure{Source: source, Crashed: true, Message: message}
			findings = append(findings, mistake.Explainer(dialect.Syntax)(failure)...)
		}
		for _, found := range findings {
			if found.Line < 1 || found.Line > 1+strings.Count(source, "\n") {
				t.Fatalf("%+v", found)
			}
		}
	})
}
