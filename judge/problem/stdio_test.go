package problem_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// maximumSpec reads a count, and then that many digits on the next line.
func maximumSpec() problem.StdioSpec[[]int] {
	return problem.StdioSpec[[]int]{
		Read: func(r *problem.Reader) []int {
			n := r.Int("n", 1, 5)
			r.EndLine()
			defer r.EndLine()
			return r.Ints("a", n, -9, 9)
		},
		Reference: func(a []int) string { return fmt.Sprintln(slices.Max(a)) },
	}
}

func textInput(text string) value.Input {
	return value.Input{Args: []value.Value{value.Text{Content: text}}}
}

func TestStdioValidates(t *testing.T) {
	p := load("", problem.Stdio(maximumSpec()))
	for text, want := range map[string]string{
		"2\n0 -9\n":                "",
		" 2 \r\n\t1   2 \r\n\n \n": "",
		"2\n1 2":                   "",
		"":                         "line 1: n is missing from this line",
		"2 1 2\n":                  `line 1: the line should end before "1"`,
		"2\n1\n2\n":                "line 2: a[2] is missing from this line",
		"2\n1 10\n":                "line 2: a[2] is 10, but must be an integer between -9 and 9",
		"1\n1.0\n":                 "line 2: a[1] is 1.0, but must be an integer between -9 and 9",
		"1\n-07\n":                 "line 2: a[1] must be written as -7",
		"1\n1\n\n2\n":              `line 3: the input should have ended, but goes on with "2"`,
	} {
		err := p.Validate(t.Context(), textInput(text))
		if got, _ := errors.AsType[phrase.Text](err); got.En != want || (err == nil) != (want == "") {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestStdioChecksFiles(t *testing.T) {
	inFile := func(content string) value.Text {
		path := filepath.Join(t.TempDir(), "text")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return value.Text{Path: path}
	}
	anyElement := maximumSpec()
	anyElement.Checker = func(a []int, _ string, actual io.Reader) error {
		var got int
		if _, err := fmt.Fscan(actual, &got); err != nil || !slices.Contains(a, got) {
			return phrase.New("no element", "不是元素")
		}
		return nil
	}
	in := value.Input{Args: []value.Value{inFile("2\n3 7\n")}}
	for i, c := range []struct {
		spec             problem.StdioSpec[[]int]
		settings, output string
		accepted         bool
	}{
		{maximumSpec(), "", "7 ", true}, {maximumSpec(), "", " 7", false}, {maximumSpec(), "", "3", false},
		{maximumSpec(), `comparison = "strict"`, "7 ", false}, {anyElement, "", "3", true}, {anyElement, "", "4", false},
	} {
		p := load(c.settings, problem.Stdio(c.spec))
		expected, err := p.Solve(t.Context(), in)
		if err != nil {
			t.Fatal(err)
		}
		if ruling, err := p.Check(t.Context(), in, expected, inFile(c.output)); err != nil || ruling.Accepted != c.accepted || ruling.Reason.IsZero() != c.accepted {
			t.Errorf("case %d: %+v, %v", i, ruling, err)
		}
		if _, err := p.Check(t.Context(), in, expected, value.Text{Path: filepath.Join(t.TempDir(), "gone")}); err == nil {
			t.Errorf("case %d: a lost output is given a verdict", i)
		}
	}
}

func TestGeneratorsKeepToTheirSubtasks(t *testing.T) {
	spec := maximumSpec()
	zeros := func(_ *gen.Rand, size int) string { return fmt.Sprintln(size) + strings.Repeat("0 ", size) }
	spec.Groups = map[string]func([]int) bool{"one": func(a []int) bool { return len(a) == 1 }}
	spec.Generators = problem.StdioGenerators{"a": {Make: zeros, Group: "any"}, "b": {Make: zeros, Group: "one"}}
	p := load(`subtasks = [{name = "one", points = 1}, {name = "any", points = 2, needs = ["one"]}]`, problem.Stdio(spec))
	if p.Plans[0].Group != "one" {
		t.Errorf("the plans are not in the order of their subtasks: %+v", p.Plans)
	}
	if _, err := p.Generate(t.Context(), "b", 1, 1); err != nil {
		t.Error(err)
	}
	if _, err := p.Generate(t.Context(), "b", 1, 2); err == nil {
		t.Error("an input outside its subtask is let through")
	}
	wantPanic(t, "does not come before it", func() {
		load(`subtasks = [{name = "any", needs = ["one"]}, {name = "one"}]`, problem.Stdio(spec))
	})
}

func TestInteractorEndsWhateverTheSolutionDoes(t *testing.T) {
	spec := maximumSpec()
	spec.Interactor = func(a []int, d *problem.Dialogue) error {
		d.Say(len(a), "go")
		line, err := d.Hear()
		if err == nil && line != "ok" {
			return phrase.New("wrong", "错误")
		}
		return err
	}
	p := load("interactive = true\noutput_mib = 1", problem.Stdio(spec))
	const silence = "stays silent"
	for says, want := range map[string]string{
		"\n ok \r\n": "", "ok": "", "no\n": "wrong", "": "ended its output", silence: context.Canceled.Error(),
		strings.Repeat("x", 1<<17): "line of more than", strings.Repeat("\n", 2<<20): "more than 1 MiB",
	} {
		from, solutionOut, errOut := os.Pipe()
		solutionIn, to, errIn := os.Pipe()
		if err := errors.Join(errOut, errIn); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			var n int
			if _, _ = fmt.Fscan(solutionIn, &n); n != 1 || says == silence {
				cancel()
				return
			}
			_, _ = io.WriteString(solutionOut, says)
			_ = solutionOut.Close()
		}()
		ruling, err := p.Interactor.Interact(ctx, problem.Conversation{Input: value.Text{Content: "1\n5\n"}, From: from, To: to})
		if got := fmt.Sprint(ruling.Reason, err); ruling.Accepted != (want == "") || !strings.Contains(got, want) || (err != nil) != (says == silence) {
			t.Errorf("%.20q gives %+v and %v, want %q", says, ruling, err, want)
		}
		cancel()
		for _, file := range []*os.File{from, solutionOut, solutionIn, to} {
			_ = file.Close()
		}
	}
}
