package judge_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/verify"
)

// workshop builds packages out of Python programs.
type workshop struct {
	*testing.T
	judge *judge.Judge
	files *blob.Store
}

func newWorkshop(t *testing.T) workshop {
	return workshop{t, pythonJudge(t), must(blob.Open(t.TempDir()))}
}

func (w workshop) put(content string) blob.Ref { return must(w.files.Put(strings.NewReader(content))) }

func (w workshop) program(source string) *pack.Program {
	return &pack.Program{Language: "python", Files: []pack.File{{Name: "main.py", Ref: w.put(source)}}}
}

func (w workshop) tool(convention pack.Convention, source string) *pack.Tool {
	return &pack.Tool{Program: *w.program("import sys\n" + source), Convention: convention}
}

const doubling = "print(2 * int(input()))"

// doubler has a test for each input, the first a sample, and a reference that doubles.
func (w workshop) doubler(inputs ...string) *pack.Package {
	p := &pack.Package{Slug: "double", Kind: problem.KindStdio, Reference: w.program(doubling), Limits: pack.Limits{TimeMS: 500, Uniform: true}}
	for i, input := range inputs {
		p.Tests = append(p.Tests, pack.Test{Name: input, Input: w.put(input + "\n"), Sample: i == 0})
	}
	return p
}

func (w workshop) load(p *pack.Package) *problem.Problem {
	w.Helper()
	completed, err := w.judge.Complete(w.Context(), p, w.files)
	if err != nil {
		w.Fatal(err)
	}
	return must(w.judge.Load(completed, w.files))
}

func script(source string) judge.Solution { return judge.Solution{Language: "python", Source: source} }

func (w workshop) expect(p *problem.Problem, source string, verdict judge.Verdict, explained string) judge.Report {
	w.Helper()
	report, err := w.judge.Submit(w.Context(), p, judge.Submission{Solution: script(source), FreshSeed: 1}, nil)
	if err != nil || report.Verdict != verdict || !strings.Contains(explanation(report), explained) {
		w.Fatalf("%s\ngets %s, %v, want %s with %q: %s", source, report.Verdict, err, verdict, explained, explanation(report))
	}
	return report
}

func TestStandardInputAndOutput(t *testing.T) {
	w := newWorkshop(t)
	p := w.load(w.doubler("1", "20", "300"))
	w.expect(p, "import sys\nprint('noise', file=sys.stderr)\nprint(' ', 2 * int(input()), end='')", judge.Accepted, "")
	w.expect(p, doubling+"\nexit(3)", judge.RuntimeError, "code 3")
	failure := w.expect(p, "import sys\nprint('seen', file=sys.stderr)\nprint(int(input()) + 1)", judge.WrongAnswer, "21").Failure
	if got := fmt.Sprintf("%q", []string{failure.Name, failure.Input, failure.Expected, failure.Actual, failure.Stdout}); got != `["20" "20\n" "40\n" "21\n" "seen\n"]` {
		t.Errorf("got %s", got)
	}
	// Were the stored file itself its standard input, this would spoil the test for everyone.
	w.expect(p, "import os\nos.write(0, b'9')\nprint(2 * int(input()))", judge.RuntimeError, "")
	w.expect(p, doubling, judge.Accepted, "")

	run := must(w.judge.Run(t.Context(), p, script(doubling), []string{"\ufeff7\r\n"}))
	if run.Verdict != judge.Accepted || run.Cases[0].Expected != "14\n" {
		t.Errorf("a typed input: %+v", run)
	}
	_, err := w.judge.Run(t.Context(), p, script(doubling), []string{"seven"})
	if refusal := refused(t, err, "cannot handle this input"); strings.Contains(refusal.Reason.En, "input()") {
		t.Errorf("the reference's source is shown: %s", refusal)
	}
}

func TestLargeTestsAreStreamed(t *testing.T) {
	w := newWorkshop(t)
	const echoing = "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())"
	large := w.doubler()
	large.Reference, large.Limits.TimeMS = w.program(echoing), 5000
	large.Tests = []pack.Test{{Name: "large", Input: w.put(strings.Repeat("123456789\n", 300_000))}}
	p := w.load(large)
	w.expect(p, echoing, judge.Accepted, "")
	if f := w.expect(p, echoing+"\nprint(1)", judge.WrongAnswer, "").Failure; !f.InputCut || len(f.Actual) > judge.MaxShownBytes+3 {
		t.Errorf("cut: %t, with %d bytes of output", f.InputCut, len(f.Actual))
	}
	large.Limits.OutputMiB = 2
	w.expect(w.load(large), echoing, judge.OutputLimitExceeded, "2 MiB")
}

func TestLargeGeneratedTestsAreMadeAgainAfterASweep(t *testing.T) {
	w := newWorkshop(t)
	const counting = "print(len(input()))"
	generated := w.doubler()
	generated.Reference, generated.Generator, generated.GeneratorSizes = w.program(counting), w.program("import sys\nprint('x' * int(sys.argv[2]))"), []int{2 << 20}
	p := w.load(generated)
	w.expect(p, counting, judge.Accepted, "")
	if removed := must(w.files.Sweep(func(string) bool { return false }, -time.Hour)); removed != 4 {
		t.Fatalf("%d files were swept, and not three programs and an input", removed)
	}
	w.expect(p, counting, judge.Accepted, "")
}

func TestFilesAndFrames(t *testing.T) {
	w := newWorkshop(t)
	const byFiles = "print('chatter')\nopen('d.out', 'w').write(str(2 * int(open('d.in').read())))"
	files := w.doubler("1", "2")
	files.InputFile, files.OutputFile, files.Reference = "d.in", "d.out", w.program(byFiles)
	w.expect(w.load(files), byFiles, judge.Accepted, "")
	w.expect(w.load(files), doubling, judge.RuntimeError, "EOFError")

	framed := w.doubler("1", "2")
	framed.Frames = map[string]problem.Frame{"python": {Before: "from given import two", After: "print(f(int(input())))", Files: map[string]string{"given.py": "two = 2"}}}
	framed.Reference = w.program("def f(n): return n + n")
	w.expect(w.load(framed), "def f(n): return two * n", judge.Accepted, "")

	framed.Frames = map[string]problem.Frame{"python": {
		Entry: "main.py", SourceName: "twice.py", Files: map[string]string{"main.py": "import twice\nprint(twice.f(int(input())))"},
	}}
	w.expect(w.load(framed), "def f(n): return 2 * n", judge.Accepted, "")
	w.expect(w.load(framed), "def f(n): return n", judge.WrongAnswer, "")
}

func TestWithoutAReference(t *testing.T) {
	w := newWorkshop(t)
	loose := w.doubler("1")
	loose.Reference = nil
	_, err := w.judge.Complete(t.Context(), loose, w.files)
	_ = refused(t, err, "test 1: this problem has no reference")

	loose.Tests[0].Answer = w.put("2\n")
	p := w.load(loose)
	cases := must(w.judge.Run(t.Context(), p, script("print(input())"), []string{"1", "5"})).Cases
	if cases[0].Verdict != judge.WrongAnswer || cases[0].Unchecked || !cases[1].Unchecked || cases[1].Actual != "5\n" {
		t.Errorf("got %+v", cases)
	}
	if test := must(w.judge.Answer(t.Context(), p, "5", "10")); test.Input != "5\n" || test.Expected != "10\n" {
		t.Errorf("a typed test: %+v", test)
	}
}

func TestCheckerConventions(t *testing.T) {
	w := newWorkshop(t)
	const read = "def n(i): return int(open(sys.argv[i]).read())\n"
	for convention, source := range map[pack.Convention]string{
		pack.ConventionICPC:    "ok = int(input()) >= n(2) == 2 * n(1) and sys.argv[4] == 'flag'\nopen(sys.argv[3] + 'teammessage.txt', 'w').write('too small')\nexit(42 if ok else 43)",
		pack.ConventionTestlib: "if not n(2) >= n(3) == 2 * n(1): sys.exit('too small')",
		pack.ConventionFPS:     "if not n(3) >= n(2) == 2 * n(1): print('too small'); exit(5)",
	} {
		checked := w.doubler("1", "20")
		checked.Checker = w.tool(convention, read+source)
		checked.Checker.Args = []string{"flag"}
		p := w.load(checked)
		w.expect(p, "print(99)", judge.Accepted, "")
		w.expect(p, "print(3)", judge.WrongAnswer, "too small")
		// A checker that crashes has ruled nothing, whatever code its language exits with.
		if report, err := w.judge.Submit(t.Context(), p, judge.Submission{Solution: script("print('x')")}, nil); err == nil || !strings.Contains(err.Error(), "the checker failed") {
			t.Errorf("%s: after a crash: %s, %v", convention, report.Verdict, err)
		}
	}
	broken := w.doubler("1")
	broken.Checker = w.tool(pack.ConventionICPC, "def (")
	_, err := w.judge.Complete(t.Context(), broken, w.files)
	_ = refused(t, err, "the checker does not compile")
}

func TestTestsThatShareAnInputKeepTheirOwnFlags(t *testing.T) {
	w := newWorkshop(t)
	flagged := w.doubler("50", "50", "50")
	flagged.Tests[0].CheckerArgs, flagged.Tests[2].CheckerArgs = []string{"float_tolerance", "0.1"}, []string{"float_tolerance", "0.001"}
	flagged.Comparison.Flags = []string{"float_tolerance", "0.05"}
	p := w.load(flagged)
	for answer, passed := range map[string]int{"108": 1, "103": 2} {
		if report := w.expect(p, "print("+answer+")", judge.WrongAnswer, ""); report.TestsPassed != passed {
			t.Errorf("%s passes %d tests", answer, report.TestsPassed)
		}
	}
}

func TestSubtasks(t *testing.T) {
	w := newWorkshop(t)
	scored := w.doubler("1", "40", "10", "11", "20", "21", "22", "30", "41")
	scored.Groups = []problem.Group{
		{Name: "1", Points: 10, Aggregation: problem.Least}, {Name: "2", Points: 20, Aggregation: problem.Sum},
		{Name: "3", Points: 30, Aggregation: problem.Least, Needs: []string{"1"}}, {Name: "4", Points: 40, Aggregation: problem.Greatest},
	}
	for i := 1; i < len(scored.Tests); i++ {
		scored.Tests[i].Group = scored.Tests[i].Name[:1]
	}
	p := w.load(scored)
	for failing, want := range map[string]string{
		"":            "100 [AC 10 AC 20 AC 30 AC 40]",
		"1,":          "100 [AC 10 AC 20 AC 30 AC 40]",
		"11,":         "60 [WA 0 AC 20  0 AC 40]",
		"20,40":       "93.333333 [AC 10 WA 13.333333 AC 30 WA 40]",
		"30,40,41,10": "20 [WA 0 AC 20  0 WA 0]",
	} {
		verdict := map[bool]judge.Verdict{true: judge.Accepted, false: judge.WrongAnswer}[failing == ""]
		score := w.expect(p, "n = int(input())\nprint(0 if n in ["+failing+"] else 2 * n)", verdict, "").Score
		var groups []any
		for _, group := range score.Groups {
			groups = append(groups, group.Verdict, group.Points)
		}
		if got := fmt.Sprint(score.Points, groups); got != want || score.MaxPoints != 100 {
			t.Errorf("failing on %s: got %s, want %s", failing, got, want)
		}
	}
	scored.Checker = w.tool(pack.ConventionTestlib, "print('points 0.5', file=sys.stderr)\nexit(7)")
	if score := w.expect(w.load(scored), doubling, judge.WrongAnswer, "points 0.5").Score; score.Points != 35 {
		t.Errorf("half credit, with a subtask that needs another, gives %+v", score)
	}
}

func TestPolygonPointsAreSetAgainstTheTestsWorth(t *testing.T) {
	w := newWorkshop(t)
	scored := w.doubler("0", "20")
	scored.Groups, scored.Tests[1].Group, scored.Tests[1].Points = []problem.Group{{Name: "all", Points: 40, Aggregation: problem.Sum}}, "all", 40
	scored.Checker = w.tool(pack.ConventionTestlib, "print('points', open(sys.argv[2]).read(), file=sys.stderr)\nexit(7)")
	scored.Checker.GivesPoints = true
	p := w.load(scored)
	if full, one := w.expect(p, doubling, judge.Accepted, "").Score, w.expect(p, "print(1)", judge.WrongAnswer, "").Score; full.Points != 40 || one.Points != 1 {
		t.Errorf("the scores are %+v and %+v", full, one)
	}
}

func TestTheGreatestScoreMayBeCappedOrUnknown(t *testing.T) {
	w := newWorkshop(t)
	scored := w.doubler("1", "20")
	scored.Tests[0].Group, scored.Tests[1].Group = "a", "b"
	scored.Groups = []problem.Group{{Name: "a", Points: 50, Aggregation: problem.Sum}, {Name: "b", Unbounded: true, Aggregation: problem.Sum}}
	scored.Checker = w.tool(pack.ConventionICPC, "open(sys.argv[3] + 'score.txt', 'w').write(input())\nexit(42)")
	for _, most := range []float64{0, 45} {
		scored.MaxScore = most
		if score := w.expect(w.load(scored), doubling, judge.Accepted, "").Score; score.Points != 42 || score.MaxPoints != most {
			t.Errorf("with a stated maximum of %g: %+v", most, score)
		}
	}
}

func TestAValidatorThatCrashesOnTheProblemsOwnTestsRefusesNoOthers(t *testing.T) {
	w := newWorkshop(t)
	validated := w.doubler("1", "20")
	validated.Validators = []pack.Tool{*w.tool(pack.ConventionICPC, "assert int(input()) <= 20\nexit(42)")}
	_, err := w.judge.Run(t.Context(), w.load(validated), script(doubling), []string{"21"})
	_ = refused(t, err, "AssertionError")

	validated.Tests[0].Answer, validated.Tests[1].Answer = w.put("2\n"), w.put("40\n")
	// In Python 2, input gave a number.
	validated.Validators = []pack.Tool{*w.tool(pack.ConventionICPC, "assert input() <= 20\nexit(42)")}
	p := w.load(validated)
	if run, err := w.judge.Run(t.Context(), p, script(doubling), []string{"7"}); err != nil || run.Verdict != judge.Accepted {
		t.Errorf("got %+v, %v", run, err)
	}
	if report := must(verify.Problem(t.Context(), w.judge, p, verify.Options{})); !strings.Contains(fmt.Sprint(report.Sections), "TypeError") {
		t.Errorf("the health report hides it: %v", report.Sections)
	}
}

func TestARequiredVerdictMayFollowAnotherFailure(t *testing.T) {
	w := newWorkshop(t)
	filed := w.doubler("1", "20")
	for name, source := range map[string]string{"late.py": "print(1 // (20 - int(input())))", "never.py": "print(0)"} {
		filed.Solutions = append(filed.Solutions, pack.Solution{Name: name, Program: *w.program(source), Permitted: []string{"WA", "RE"}, Required: []string{"RE"}})
	}
	report := fmt.Sprint(must(verify.Problem(t.Context(), w.judge, w.load(filed), verify.Options{})).Sections)
	if !strings.Contains(report, "never.py gets WA, and RE on no test") || strings.Contains(report, "late.py") {
		t.Errorf("got %s", report)
	}
}

func TestTheSolutionIsNotBlamedForTheInteractorsThinking(t *testing.T) {
	w := newWorkshop(t)
	game := w.doubler("4")
	game.Kind, game.Reference, game.Limits.TimeMS = problem.KindInteractive, nil, 200
	game.Interactor = w.tool(pack.ConventionICPC, "import time\nwhile time.process_time() < 3.6: pass\nprint(4, flush=True)\nexit(42 if input() == '8' else 43)")
	if report := must(w.judge.SubmitFiled(t.Context(), w.load(game), problem.Solution{Name: "a.py", Source: doubling}, nil)); report.Verdict != judge.Accepted {
		t.Errorf("verdict %s: %s", report.Verdict, explanation(report))
	}
}

func TestAnInteractorMayCloseItsOutputFirst(t *testing.T) {
	w := newWorkshop(t)
	game := w.doubler("4")
	game.Kind, game.Reference = problem.KindInteractive, nil
	game.Interactor = w.tool(pack.ConventionICPC, "import os\nos.write(1, b'4')\nos.close(1)\nos._exit(42 if input() == '8' else 43)")
	w.expect(w.load(game), "print(2 * int(open(0).read()))", judge.Accepted, "")
}

func TestInteraction(t *testing.T) {
	w := newWorkshop(t)
	game := w.doubler("37", "90")
	game.Kind, game.Reference = problem.KindInteractive, nil
	game.Interactor = w.tool(pack.ConventionICPC, `secret = int(open(sys.argv[1]).read())
for line, _ in zip(sys.stdin, range(7)):
    assert line != "13\n"
    print("=" if int(line) == secret else "<" if secret < int(line) else ">", flush=True)
    if int(line) == secret: exit(42)
print("no", flush=True)
open(sys.argv[3] + "judgemessage.txt", "w").write("not found")
exit(43)`)
	p := w.load(game)
	const search = "lo, hi = 1, 100\nwhile True:\n    print(mid := (lo + hi) // 2, flush=True)\n    if (said := input()) == '=': break\n    lo, hi = (lo, mid - 1) if said == '<' else (mid + 1, hi)\n"
	w.expect(p, search, judge.Accepted, "")
	w.expect(p, search+"exit(1)", judge.RuntimeError, "code 1")
	w.expect(p, search+"while True: pass", judge.TimeLimitExceeded, "")
	w.expect(p, "input()", judge.TimeLimitExceeded, "waited")
	w.expect(p, "1 / 0", judge.RuntimeError, "ZeroDivisionError")
	w.expect(p, "pass", judge.WrongAnswer, "not found")
	w.expect(p, "while True: print(1, flush=True)", judge.WrongAnswer, "not found")
	// It crashes only because it has been rejected.
	if f := w.expect(p, "while True:\n    print(1, flush=True)\n    input()", judge.WrongAnswer, "not found").Failure; !strings.HasPrefix(f.Actual, ">1\n<>\n>1\n") {
		t.Errorf("the transcript is %q", f.Actual)
	}
	if _, err := w.judge.Submit(t.Context(), p, judge.Submission{Solution: script("print(13, flush=True)\ninput()")}, nil); err == nil {
		t.Error("a crash of the interactor gave a verdict")
	}
	if run := must(w.judge.Run(t.Context(), p, script(search), []string{"25"})); run.Cases[0].Actual != ">50\n<<\n>25\n<=\n" {
		t.Errorf("a run: %+v", run)
	}
}

func TestTheTimeLimitIsDerivedFromSolutions(t *testing.T) {
	w := newWorkshop(t)
	derived := w.doubler("1")
	derived.Limits = pack.Limits{DeriveFactor: 5, DeriveStepMS: 1000, Uniform: true}
	derived.Solutions = []pack.Solution{
		{Name: "accepted/slow.py", Permitted: []string{"AC"}, Program: *w.program("import time\nwhile time.process_time() < 0.25: pass\n" + doubling)},
		{Name: "time_limit_exceeded/endless.py", Permitted: []string{"TLE", "WA"}, Program: *w.program("while True: pass")},
	}
	p := w.load(derived)
	if p.Limits.Time.Seconds() != 2 {
		t.Errorf("the limit is %v", p.Limits.Time)
	}
	if report := must(verify.Problem(t.Context(), w.judge, p, verify.Options{})); !report.Sound() {
		t.Errorf("got %+v", report)
	}
	derived.Solutions[0].Permitted, derived.Limits.DeriveFromAccepted = []string{"AC", "WA"}, true
	if limit := w.load(derived).Limits.Time; limit.Seconds() != 1 {
		t.Errorf("from accepted solutions alone, the limit is %v", limit)
	}
}

func TestAnAuthoredFunctionGetsAllThatABuiltInHas(t *testing.T) {
	w := newWorkshop(t)
	p := w.load(&pack.Package{
		Slug: "top", Kind: problem.KindFunction, Signature: "int[] top(int[] nums, int k)",
		Constraints: "1 <= nums.length <= 1000\n-99 <= nums[i] <= 99\n1 <= k <= nums.length",
		Comparison:  pack.Comparison{Name: "any-order"}, Reference: w.program("def top(nums, k):\n    return sorted(nums)[-k:]"),
		Tests: []pack.Test{{Name: "sample", Sample: true, Input: w.put("nums = [3,1,2], k = 2")}},
	})
	if p.Examples[0].Input != "[3,1,2]\n2" || p.Examples[0].Output != "[2,3]" {
		t.Errorf("the example is %+v", p.Examples[0])
	}
	w.expect(p, "def top(nums, k):\n    return nlargest(k, nums)", judge.Accepted, "")
	if found := counterexample(t, w.judge, p, script("def top(nums, k):\n    return nlargest(k, set(nums))"), false); found == nil || found.Input != "[0,0]\n2" {
		t.Errorf("the counterexample is %+v", found)
	}
	_, err := w.judge.Run(t.Context(), p, script(""), []string{"[1]\n2"})
	_ = refused(t, err, "k")
	if report := must(verify.Problem(t.Context(), w.judge, p, verify.Options{})); !report.Sound() {
		t.Errorf("got %+v", report)
	}
}

func TestVettingAndGenerating(t *testing.T) {
	w := newWorkshop(t)
	own := w.doubler("1")
	own.Validators = []pack.Tool{*w.tool(pack.ConventionICPC, "if int(input()) > 99: print('too large'); exit(43)\nexit(42)")}
	own.Generator, own.GeneratorSizes = w.program("import sys\nprint(int(sys.argv[1]) % 3 + int(sys.argv[2]))"), []int{50}
	p := w.load(own)
	var got []string
	for _, test := range must(w.judge.Vet(t.Context(), p, w.files, []pack.Test{
		{Input: w.put("4\n")}, {Input: w.put("4\n"), Answer: w.put(" 8")}, {Input: w.put("4\n"), Answer: w.put("9\n")}, {Input: w.put("100\n")},
	})) {
		answer, _ := w.files.Read(test.Answer)
		got = append(got, answer+test.Fault.En)
	}
	if want := "8\n| 8|9\nthe given answer is 9, but the reference's is 8|the validator refuses this input: too large"; strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
	if batch := must(w.judge.Generate(t.Context(), p, w.files, judge.Batch{Generator: "own", Size: 9, Count: 3})); len(batch) != 3 || batch[2].Answer.IsZero() {
		t.Errorf("a batch: %+v", batch)
	}
	if found := counterexample(t, w.judge, p, script("n = int(input())\nprint(2 * n if n < 5 else 0)"), true); found == nil || len(found.Input) > 3 {
		t.Errorf("the counterexample is %+v", found)
	}
}

func TestAFreshTestFromAnOlderRevisionIsAnsweredAgain(t *testing.T) {
	w := newWorkshop(t)
	stale := []judge.Test{{Origin: judge.FromFreshSeed, Input: "4", Expected: "12"}, {Origin: judge.FromFreshSeed, Input: "1 2", Expected: "3"}}
	report := must(w.judge.Submit(t.Context(), w.load(w.doubler("1")), judge.Submission{Solution: script(doubling), Extra: stale}, nil))
	if report.Verdict != judge.Accepted || report.TestsTotal != 2 {
		t.Errorf("got %+v", report)
	}
}

func TestAPanicIsNoRuling(t *testing.T) {
	w := newWorkshop(t)
	judgetest.Need(t, w.judge, "go")
	checked := w.doubler("1")
	// Go exits with 2 after a panic, which is also testlib's code for a presentation error.
	checked.Checker = &pack.Tool{Convention: pack.ConventionTestlib, Program: pack.Program{
		Language: "go", Files: []pack.File{{Name: "main.go", Ref: w.put("package main\nfunc main() { panic(1) }")}},
	}}
	if report, err := w.judge.Submit(t.Context(), w.load(checked), judge.Submission{Solution: script(doubling)}, nil); err == nil {
		t.Errorf("the verdict is %s", report.Verdict)
	}
}
