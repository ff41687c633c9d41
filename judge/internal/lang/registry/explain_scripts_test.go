package registry_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/value"
)

func TestScriptsExplainWhateverASolutionReports(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Split(
		"def f(a):\n|function f(a) {|f = a => {|return|print(|input(\"|"+
			"(|)|{|}|[|]|.|=|a|对|\n|  |`|\"|#|//|g = [[0]] * n", "|"))
	headings := rapid.SampledFrom([]string{
		"got None where a", "got undefined where a", "TypeError: Assignment to constant variable.",
		"TypeError: Cannot set properties of null (setting 'a')", "ReferenceError: ( is not defined",
		"RangeError: Division by zero",
	})
	causes := rapid.SampledFrom([]string{"index", "key", "null", "unpack", "conversion", "scope", "file", "made up"})
	number := rapid.SampledFrom([]string{"0", "1", "2", "7", "99999999999999999999"})
	rapid.Check(t, func(t *rapid.T) {
		line, text := number.Draw(t, "line"), rapid.StringMatching("[-`%s1 ]{0,4}").Draw(t, "text")
		failure := lang.Failure{
			File:      "solution.js",
			Source:    strings.Join(rapid.SliceOf(pieces).Draw(t, "source"), ""),
			Signature: value.Signature{Function: value.Function{Name: "f", Returns: value.Of(value.KindInt)}},
			Crashed:   rapid.Bool().Draw(t, "crashed"), Actual: "NaN",
			Message:  headings.Draw(t, "heading") + "\n    at f (solution.js:" + line + ":" + number.Draw(t, "column") + ")",
			Evidence: `{"cause":"` + causes.Draw(t, "cause") + `","line":` + line + `,"args":["` + text + `","` + text + `"]}`,
			Watched:  []byte(`{"what":"nan","line":` + line + `,"text":"` + text + `"}`),
		}
		for _, id := range []string{"python", "javascript"} {
			language, _ := registry.Find(id)
			for _, found := range language.Explain(failure) {
				if found.Cause == "" || found.Message.Zh == "" || strings.Count(found.Message.En, "`")%2 != 0 {
					t.Fatalf("%s finds %+v", id, found)
				}
			}
		}
	})
}
