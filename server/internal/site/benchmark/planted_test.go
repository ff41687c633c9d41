package benchmark

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// plantedProblem is a built-in problem, or one on standard input that is made of the tools in testdata/planted.
func plantedProblem(tb testing.TB, j *judge.Judge, slug string) *problem.Problem {
	if found := all.Find(slug); found != nil {
		return found.Load()
	}
	files, err := blob.Open(tb.TempDir())
	if err != nil {
		tb.Fatal(err)
	}
	put := func(text string) blob.Ref {
		ref, err := files.Put(strings.NewReader(text))
		if err != nil {
			tb.Fatal(err)
		}
		return ref
	}
	tool := func(role string) *pack.Program {
		source, err := os.ReadFile(filepath.Join("testdata", "planted", slug, "tool_"+role+".py"))
		if err != nil {
			tb.Fatal(err)
		}
		return &pack.Program{Language: "python", Files: []pack.File{{Name: "main.py", Ref: put(string(source))}}}
	}
	draft := &pack.Package{
		Slug: slug, Kind: problem.KindStdio, Limits: pack.Limits{TimeMS: 1000},
		Comparison: pack.Comparison{Name: "lines"},
		Reference:  tool("reference"), Generator: tool("generator"), GeneratorSizes: []int{2, 3, 5, 8, 12, 20, 40, 99},
	}
	for i, input := range map[string][]string{
		"digits": {"13", "1", "2", "9", "25", "120", "9409"}, "marks": {"3\n50 90 71", "1\n60", "3\n100 0 59"},
	}[slug] {
		draft.Tests = append(draft.Tests, pack.Test{Name: string(rune('a' + i)), Input: put(input + "\n"), Sample: i == 0})
	}
	complete, err := j.Complete(tb.Context(), draft, files)
	if err != nil {
		tb.Fatal(err)
	}
	p, err := j.Load(complete, files)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}
