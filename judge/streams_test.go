package judge_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

func TestStandardInputAndOutput(t *testing.T) {
	w := newWorkshop(t)
	p := w.Load(w.Doubler("1", "20", "300"))
	w.Expect(p, "import sys\nprint('noise', file=sys.stderr)\nprint(' ', 2 * int(input()), end='')", judge.Accepted, "")
	w.Expect(p, workshop.Doubling+"\nexit(3)", judge.RuntimeError, "code 3")
	failure := w.Expect(p, "import sys\nprint('seen', file=sys.stderr)\nprint(int(input()) + 1)", judge.WrongAnswer, "21").Failure
	if got := fmt.Sprintf("%q", []string{failure.Name, failure.Input, failure.Expected, failure.Actual, failure.Stdout}); got != `["20" "20\n" "40\n" "21\n" "seen\n"]` {
		t.Errorf("got %s", got)
	}
	// Were the stored file itself its standard input, this would spoil the test for everyone.
	w.Expect(p, "import os\nos.write(0, b'9')\nprint(2 * int(input()))", judge.RuntimeError, "")
	w.Expect(p, workshop.Doubling, judge.Accepted, "")

	run := must(w.Judge.Run(t.Context(), p, script(workshop.Doubling), []string{"\ufeff7\r\n"}))
	if run.Verdict != judge.Accepted || run.Cases[0].Expected != "14\n" {
		t.Errorf("a typed input: %+v", run)
	}
	_, err := w.Judge.Run(t.Context(), p, script(workshop.Doubling), []string{"seven"})
	if refusal := refused(t, err, "cannot handle this input"); strings.Contains(refusal.Reason.En, "input()") {
		t.Errorf("the reference's source is shown: %s", refusal)
	}
}

func TestLargeTestsAreStreamed(t *testing.T) {
	w := newWorkshop(t)
	const echoing = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())"
	large := w.Doubler()
	large.Reference, large.Limits.TimeMS = w.Program(echoing), 5000
	large.Tests = []pack.Test{{Name: "large", Input: w.Put(strings.Repeat("123456789\n", 300_000))}}
	p := w.Load(large)
	w.Expect(p, echoing, judge.Accepted, "")
	if f := w.Expect(p, echoing+"\nprint(1)", judge.WrongAnswer, "").Failure; !f.InputCut || len(f.Actual) > judge.MaxShownBytes+3 {
		t.Errorf("cut: %t, with %d bytes of output", f.InputCut, len(f.Actual))
	}
	large.Limits.OutputMiB = 2
	w.Expect(w.Load(large), echoing, judge.OutputLimitExceeded, "2 MiB")
}

func TestLargeGeneratedTestsAreMadeAgainAfterASweep(t *testing.T) {
	w := newWorkshop(t)
	const counting = "print(len(input()))"
	generated := w.Doubler()
	generated.Reference, generated.Generator, generated.GeneratorSizes = w.Program(counting), w.Program("import sys\nprint('x' * int(sys.argv[2]))"), []int{2 << 20}
	p := w.Load(generated)
	w.Expect(p, counting, judge.Accepted, "")
	if removed := must(w.Files.Sweep(func(string) bool { return false }, -time.Hour)); removed != 4 {
		t.Fatalf("%d files were swept, and not three programs and an input", removed)
	}
	w.Expect(p, counting, judge.Accepted, "")
}

func TestFilesAndFrames(t *testing.T) {
	w := newWorkshop(t)
	const byFiles = "print('chatter')\nopen('d.out', 'w').write(str(2 * int(open('d.in').read())))"
	files := w.Doubler("1", "2")
	files.InputFile, files.OutputFile, files.Reference = "d.in", "d.out", w.Program(byFiles)
	w.Expect(w.Load(files), byFiles, judge.Accepted, "")
	w.Expect(w.Load(files), workshop.Doubling, judge.RuntimeError, "EOFError")

	framed := w.Doubler("1", "2")
	framed.Frames = map[string]problem.Frame{"python": {Before: "from given import two", After: "print(f(int(input())))", Files: map[string]string{"given.py": "two = 2"}}}
	framed.Reference = w.Program("def f(n): return n + n")
	w.Expect(w.Load(framed), "def f(n): return two * n", judge.Accepted, "")

	framed.Frames = map[string]problem.Frame{"python": {
		Entry: "main.py", SourceName: "twice.py", Files: map[string]string{"main.py": "import twice\nprint(twice.f(int(input())))"},
	}}
	w.Expect(w.Load(framed), "def f(n): return 2 * n", judge.Accepted, "")
	w.Expect(w.Load(framed), "```python\r\ndef f(n):\r\n\u00a0return 2 * n\r\n```", judge.Accepted, "")
	w.Expect(w.Load(framed), "def f(n): return n", judge.WrongAnswer, "")
}
