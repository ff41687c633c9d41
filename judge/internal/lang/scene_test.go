package lang

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const sceneStep = `{"frames":[{"line":1,"variables":[{"name":"a","value":{"ref":"1"}},` +
	`{"name":"b","value":{"items":[{"text":"0"},{"text":"0"}]}},` +
	`{"name":"i","value":{"text":"2"}},{"name":"j","value":{"text":"0"}}]}],` +
	`"objects":{"1":{"items":[{"text":"0"},{"text":"0"}]}}}` + "\n"

func TestASceneNamesAnArrayOnlyIfItsValuesAreCurrent(t *testing.T) {
	const doubt = "this line uses index 2 of `a` or `b`, whichever has 2 elements, 0 to 1"
	for _, c := range []struct{ code, trace, want string }{
		{"x = a[i] + b[j];", sceneStep, "this line reads `a[2]`, but `a` has 2 elements, 0 to 1 (here `i = 2`)"},
		{"x = a[j] + b[j + 2];", sceneStep, "this line reads `b[2]`, but `b` has 2 elements, 0 to 1 (here `j = 0`)"},
		{"x = a[i] + b[i];", sceneStep, doubt},
		{"x = a[i] + b[f(j)];", sceneStep, doubt},
		{"for (;; j++) x = a[i] + b[j];", sceneStep, doubt},
		{"j = 2; x = b[j] + a[i];", sceneStep, strings.Replace(doubt, "`a` or `b`", "`b` or `a`", 1)},
		{"x = a[i] + b[j];", strings.Repeat(sceneStep, 1001), doubt},
		{"x = a[i] + b[j];", strings.Replace(sceneStep, `"line":1`, `"line":2`, 1), doubt},
	} {
		line := NewSyntax(SlashComments).Excerpt(c.code)
		found := SceneOf(Failure{Watched: []byte(c.trace)}, line).BadIndex(1, "", line.Subscripts(), 2, 2)
		if found.Message.En != c.want {
			t.Errorf("%s: %s", c.code, found.Message.En)
		}
	}
}

func TestAForgedSceneIsHarmless(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Split(`a|b|i|[|]|(|)|.|-|9999999999999999999|"|对`, "|"))
	forgeries := rapid.SampledFrom([]string{`{"ref":"1"}`, `{"length":-5,"items":[]}`, `{"text":"-9"}`, `null`, `[`})
	rapid.Check(t, func(t *rapid.T) {
		line := NewSyntax(DoubleQuoted).Excerpt(strings.Join(rapid.SliceOf(pieces).Draw(t, "line"), ""))
		trace := strings.ReplaceAll(sceneStep, `{"text":"0"}`, forgeries.Draw(t, "value"))
		scene := SceneOf(Failure{Watched: []byte(trace)}, line)
		scene.OnlyNull(line.Owners())
		if found := scene.BadIndex(1, "", line.Subscripts(), -9, -1); strings.Count(found.Message.En, "`")%2 != 0 {
			t.Fatal(found.Message.En)
		}
	})
}
