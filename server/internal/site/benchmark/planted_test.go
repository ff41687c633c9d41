package benchmark

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// A file testdata/planted/SLUG/NAME.EXT is a right solution. A comment "KIND: OLD => NEW" at the end of a line stands for the
// mistake that this edit of the line makes, and ";;" parts several. KIND is wrong, endless or memory.
// "KIND@7@9" says that the mistake shows at line 7 or 9: the loop that does not end, or the access that goes astray.
var plantedComment = regexp.MustCompile(`\s+(?://|#) ((?:wrong|endless|memory)[@\d]*: .*)$`)

// planted is a solution with one mistake.
type planted struct {
	judge.Solution
	kind, edit string
	line       int
	showsAt    []int
}

// readPlanted returns a file's right solution, and each of its mistakes.
func readPlanted(tb testing.TB, path string) (judge.Solution, []planted) {
	content, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	language, _ := judge.LanguageOfFile(path)
	marked := strings.Split(string(content), "\n")
	var right []string
	for _, line := range marked {
		right = append(right, plantedComment.ReplaceAllString(line, ""))
	}
	var mistakes []planted
	for i, line := range marked {
		comment := plantedComment.FindStringSubmatch(line)
		if comment == nil {
			continue
		}
		for mistake := range strings.SplitSeq(comment[1], " ;; ") {
			kind, edit, _ := strings.Cut(mistake, ": ")
			before, after, _ := strings.Cut(edit, " =>")
			at := strings.LastIndex(right[i], before)
			if at < 0 {
				tb.Fatalf("%s:%d has no %q", path, i+1, before)
			}
			lines := slices.Clone(right)
			lines[i] = right[i][:at] + strings.TrimPrefix(after, " ") + right[i][at+len(before):]
			solution := judge.Solution{Language: language, Source: strings.Join(lines, "\n")}
			places := strings.Split(kind, "@")
			found := planted{Solution: solution, kind: places[0], edit: edit, line: i + 1}
			for _, place := range places[1:] {
				line, _ := strconv.Atoi(place) // The pattern lets only digits through.
				found.showsAt = append(found.showsAt, line)
			}
			mistakes = append(mistakes, found)
		}
	}
	return judge.Solution{Language: language, Source: strings.Join(right, "\n")}, mistakes
}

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
