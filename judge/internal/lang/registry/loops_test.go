package registry_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
)

func loopsOf(language, source string) []lang.Loop {
	found, _ := registry.Find(language)
	return found.Loops(found.Syntax.Code(source))
}

func TestLoopsAreFoundWithTheirLines(t *testing.T) {
	for _, c := range []struct{ language, source, want string }{
		{"c", "while (a)\n  if (b) c();\n  else\n    d();\ne();", "[[1 4 1]]"},
		{"c", "do {\n  for (;;) ;\n} while (a);\nwhile (b);\nf();", "[[1 3 3] [2 2 2] [4 4 4]]"},
		{"cpp", "#define rep(i,n) for(int i=0;i<n;i++)\nrep(i,3) {\n}\n// for (;;)", "[[2 3 2]]"},
		{"cpp", "for (auto x : v)\n  for (int i = 0; i < std::max(a, b); i++)\n    f({1});", "[[1 3 1] [2 3 2]]"},
		{"javascript", "for (const x of xs) {\n  s = 'while (a) {'\n}", "[[1 3 1]]"},
		{"go", "for _, d := range []int{1, 2} {\n\tfor i := 0; i < d; {\n\t}\n}", "[[1 4 1] [2 3 2]]"},
		{"rust", "impl A for B {\n  fn f() { loop {\n  } }\n}\nfor (i, x) in v {\n}", "[[2 3 2] [5 6 5]]"},
		{"python", "while a:\n  b = [x\nfor x in c]\n\n  for y in b: pass\nd()", "[[1 5 1] [5 5 5]]"},
	} {
		var lines [][3]int
		for _, loop := range loopsOf(c.language, c.source) {
			lines = append(lines, [3]int{loop.First, loop.Last, loop.Condition})
		}
		if got := fmt.Sprint(lines); got != c.want {
			t.Errorf("%s\nhas the loops %s, want %s", c.source, got, c.want)
		}
	}
}

func TestALoopIsBoundedOnlyIfItsBodyCannotProlongIt(t *testing.T) {
	for _, c := range []struct {
		language, source string
		isBounded        bool
	}{
		{"c", "for (i = 0; i <= n; i++) s += i == n;", true},
		{"c", "for (i = 0; i < n; i--) s++;", false},
		{"c", "for (j = 0; j < n; i++) s++;", false},
		{"c", "for (i = 0; i < n; i++) for (i = 0; i < 2; i++) s++;", false},
		{"c", "for (i = 0; i < n; i++) n++;", false},
		{"cpp", "for (auto x : v) s += x;", true},
		{"cpp", "for (int i = 0; i < q.size(); ++i) q.push_back(i);", false},
		{"cpp", "for (size_t i = 0; i < v.size() - 1; i++) s++;", false},
		{"go", "for i := 0; i < len(a); i++ { s++ }", true},
		{"go", "for range n { s++ }", true},
		{"javascript", "for (const x of q) { q.push(x) }", false},
		{"rust", "for _ in 0..n { s += 1 }", true},
		{"rust", "for i in 0.. { s += 1 }", false},
		{"python", "for _ in range(len(q)):\n  q.append(1)", true},
		{"python", "for x in q:\n  q.append(x)", false},
		{"python", "for i in itertools.count():\n  pass", false},
	} {
		if loop := loopsOf(c.language, c.source)[0]; (loop.OverItems || loop.Counted) != c.isBounded {
			t.Errorf("%s\nis taken for %+v", c.source, loop)
		}
	}
}

func TestLoopsOfAnyTextLieWithinIt(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Split("for|while|do|loop|else|if|(|)|{|}|[|;|\n| |x|#define r(x) for|r", "|"))
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), rapid.SampledFrom([]string{"", " "}).Draw(t, "gap"))
		for _, language := range registry.All() {
			if language.Loops == nil {
				continue
			}
			for _, loop := range language.Loops(language.Syntax.Code(source)) {
				if loop.First < 1 || loop.Last < loop.First || loop.Last > strings.Count(source, "\n")+1 {
					t.Fatalf("%s finds %+v", language.ID, loop)
				}
			}
		}
	})
}
