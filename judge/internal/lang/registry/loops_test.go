package registry_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
)

func TestLoopsAreFoundWithTheirLines(t *testing.T) {
	for _, c := range []struct{ language, source, want string }{
		{"c", "while (a)\n  if (b) c();\n  else\n    d();\ne();", "[{1 4 1 false}]"},
		{"c", "do {\n  for (;;) ;\n} while (a);\nwhile (b);\nf();", "[{1 3 3 false} {2 2 2 false} {4 4 4 false}]"},
		{"cpp", "#define rep(i,n) for(int i=0;i<n;i++)\nrep(i,3) {\n}\n// for (;;)", "[{2 3 2 false}]"},
		{"cpp", "for (auto x : v)\n  for (int i = 0; i < std::max(a, b); i++)\n    f({1});", "[{1 3 1 true} {2 3 2 false}]"},
		{"javascript", "for (const x of xs) {\n  s = 'while (a) {'\n}", "[{1 3 1 true}]"},
		{"go", "for _, d := range []int{1, 2} {\n\tfor i := 0; i < d; {\n\t}\n}", "[{1 4 1 true} {2 3 2 false}]"},
		{"rust", "impl A for B {\n  fn f() { loop {\n  } }\n}\nfor (i, x) in v {\n}", "[{2 3 2 false} {5 6 5 true}]"},
		{"python", "while a:\n  b = [x\nfor x in c]\n\n  for y in b: pass\nd()", "[{1 5 1 false} {5 5 5 true}]"},
	} {
		language, _ := registry.Find(c.language)
		if got := fmt.Sprint(language.Loops(language.Syntax.Code(c.source))); got != c.want {
			t.Errorf("%s\nhas the loops %s, want %s", c.source, got, c.want)
		}
	}
}

func TestLoopsOfAnyTextLieWithinIt(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Split("for|while|do|loop|else|if|(|)|{|}|[|;|\n| |x|#define r(x) for|r", "|"))
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), rapid.SampledFrom([]string{"", " "}).Draw(t, "gap"))
		for _, language := range registry.All() {
			for _, loop := range language.Loops(language.Syntax.Code(source)) {
				if loop.First < 1 || loop.Last < loop.First || loop.Last > strings.Count(source, "\n")+1 {
					t.Fatalf("%s finds %+v", language.ID, loop)
				}
			}
		}
	})
}
