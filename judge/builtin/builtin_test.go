package builtin_test

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

const settings = `title = {en = "Twice", zh = "两倍"}
signature = "int twice(int n)"
constraints = "0 <= n <= 99"
lists = {"first-steps/loops" = 30, drills = 5}
examples = [{input = "n = 1", output = "2", note.en = "One and one."}]
`

var twice = problem.Function(problem.Spec{Reference: func(n int) int { return 2 * n }})

func TestAFolderWithOnlyAReferenceIsAWholeProblem(t *testing.T) {
	made := problemtest.Make("twice", settings, twice, "statement.zh.md", "加倍。",
		"_solutions/wrong_answer/a.py", "pass",
		"_solutions/partially_accepted/b.cpp", "// Expect: WA or TLE, score 20 to 50.5\r\n")
	p := made.Load()
	got := fmt.Sprintln(p.Kind(), p.Statement("en"), p.Lists, p.Examples[0].Output, p.Examples[0].Note.En, p.Costly)
	if want := "function 加倍。 [{drills  5} {first-steps loops 30}] 2 One and one. false\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	var filed []string
	for _, s := range p.Filed {
		filed = append(filed, fmt.Sprint(s.Folder, " ", s.Name, " ", s.Language, s.Permitted, s.MinScore, s.MaxScore))
	}
	want := "partially_accepted b.cpp cpp[WA TLE] 20 50.5; wrong_answer a.py python[WA] 0 0"
	if got := strings.Join(filed, "; "); got != want {
		t.Errorf("the filed solutions are %s", got)
	}
	if cases := problemtest.Cases(t, p); len(cases) < 30 || !p.HasExactPlan() {
		t.Errorf("the constraints give %d tests", len(cases))
	}

	files, err := blob.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if err := (builtin.Library{made}).PutFilesOf(made.Package(), files); err != nil {
		t.Fatal(err)
	}
	for _, ref := range made.Package().Files() {
		if err := files.Check(ref); err != nil {
			t.Error(err)
		}
	}
}

func TestAFolderFromWindowsIsTheSameProblem(t *testing.T) {
	const multiline = settings + "edges = ['''\n7\n''']\n"
	const statement, solution = "One.\n\nTwo.\n", "# Mistake: None.\npass\n"
	savedAs := func(save func(string) string) *pack.Package {
		return problemtest.Make("twice", save(multiline), twice,
			"statement.en.md", save(statement), "_solutions/wrong_answer/a.py", save(solution)).Package()
	}
	plain := savedAs(strings.Clone)
	windows := savedAs(func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") })
	if !reflect.DeepEqual(windows, plain) {
		t.Errorf("got  %+v\nwant %+v", windows, plain)
	}
}

func TestAFaultyFolderIsNamedWithItsCause(t *testing.T) {
	const partial = "_solutions/partially_accepted/a.py"
	for _, c := range []struct{ moreSettings, file, content, want string }{
		{moreSettings: "timems = 5", want: "timems = 5"},
		{moreSettings: "timems = 5", want: "it has a key that"},
		{moreSettings: "tags = 'array'", want: "tags = 'array'"},
		{moreSettings: "difficulty = 'simple'", want: `the difficulty is "simple"`},
		{moreSettings: "interactive = true", want: "an interactive problem has no signature"},

		{file: "_solutions/accepted/notes.txt", want: "notes.txt: its extension is that of no language"},
		{file: "_solutions/right/a.py", want: "right/a.py: its folder names no verdict"},
		{file: "statement.zh.md", content: "\xbc\xd3\xb1\xb6", want: "statement.zh.md is not UTF-8"},
		{file: partial, content: "# Expect: TLE\n", want: "needs a comment line"},
		{file: partial, content: "# Expect: WA, score 0\n", want: "needs a comment line"},
	} {
		t.Run(c.want, func(t *testing.T) {
			defer func() {
				got := fmt.Sprint(recover())
				if !strings.Contains(got, "the built-in problem twice") || !strings.Contains(got, c.want) {
					t.Errorf("got %s", got)
				}
			}()
			problemtest.Make("twice", settings+c.moreSettings, twice, cmp.Or(c.file, "notes.md"), c.content).Load()
		})
	}
}
