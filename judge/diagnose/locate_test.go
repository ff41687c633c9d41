package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// diagnosed does without a counterexample, so the search starts from the test that failed.
func diagnosed(
	t *testing.T, j *judge.Judge, p *problem.Problem, s judge.Solution, keepSecrets bool,
) diagnose.Diagnosis {
	t.Helper()
	clinic := judgetest.PatientClinic(j)
	request := diagnose.Request{Submission: judge.Submission{Solution: s, Checked: true}, KeepSecrets: keepSecrets}
	request.Report = must(j.Submit(t.Context(), p, request.Submission, nil))
	return must(clinic.Diagnose(t.Context(), p, request))
}

func TestAMistakeIsLocatedAndRepaired(t *testing.T) {
	requireRepairs(t,
		`subsets/backtrack.py.txt "path" for "path[:]"`,
		`valid-parentheses/stack.js.txt "i" for "c"`,
		`coin-change/table.rs.txt "1..n" for "1..=n"`,
		// Only the checked build sees this one.
		`climbing-stairs/table.cpp.txt "n" for "n + 1"`)
}

func requireRepairs(t *testing.T, names ...string) {
	t.Parallel()
	written, right := writtenMistakes()
	for _, name := range names {
		m := written[slices.IndexFunc(written, func(m mistake) bool { return m.name == name })]
		want := right[slices.IndexFunc(right, func(r mistake) bool { return strings.HasPrefix(name, r.name) })].Source
		t.Run(m.Language, func(t *testing.T) {
			d := diagnosed(t, judgetest.Parallel(t, m.Language), m.problem, m.Solution, false)
			if d.Repair == nil || d.Repair.Source != want {
				t.Fatalf("the repair is %+v", d.Repair)
			}
			line := d.SuspectLines[0]
			if !slices.Contains(m.lines, line) || !slices.Equal(d.Repair.Lines, []int{line}) {
				t.Errorf("the suspects are %v and the changed lines %v, want %v", d.SuspectLines, d.Repair.Lines,
					m.lines)
			}
			if d.Region == nil || line < d.Region.First || line > d.Region.Last || d.Region.First == d.Region.Last {
				t.Errorf("the region of line %d is %+v", line, d.Region)
			}
		})
	}
}

func TestARepairKeepsTheLearnersText(t *testing.T) {
	const source = "\ufeff# 求和\r\ndef total(numbers):\r\n    s =\u00a00\r\n    for n in numbers:\r\n        s -= n  # 累加\r\n    return s"
	d := diagnosed(t, judgetest.Parallel(t, "python"), total, judge.Solution{Language: "python", Source: source}, false)
	if d.Repair == nil || d.Repair.Source != strings.Replace(source, "-=", "+=", 1) {
		t.Errorf("the repair is %+v", d.Repair)
	}
}

func TestAnEditThatPassesOnlySmallCasesIsNoRepair(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	w := workshop.New(t, j)
	// Only the long test shows that the last number is to be left out when there are many.
	p := w.Load(&pack.Package{Slug: "sum", Kind: problem.KindStdio, Tests: []pack.Test{
		{Name: "short", Input: w.Put("1 2\n"), Answer: w.Put("3\n"), Sample: true},
		{Name: "other", Input: w.Put("5 7 1\n"), Answer: w.Put("13\n")},
		{Name: "long", Input: w.Put(strings.Repeat("3 ", 5000) + "3\n"), Answer: w.Put("15000\n")},
	}})
	const source = "numbers = map(int, input().split())\ns = 0\nfor n in numbers:\n    s -= n\nprint(s)\n"
	d := diagnosed(t, j, p, judge.Solution{Language: "python", Source: source}, false)
	if d.Repair != nil {
		t.Errorf("the repair is %+v", d.Repair)
	}
	if len(d.SuspectLines) == 0 || d.SuspectLines[0] != 4 {
		t.Errorf("the suspects are %v", d.SuspectLines)
	}
}

func TestARepairCopiesNothingFromAHiddenAnswer(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	w := workshop.New(t, j)
	p := w.Load(&pack.Package{Slug: "sign", Kind: problem.KindStdio, Tests: []pack.Test{
		{Name: "1", Input: w.Put("1\n"), Answer: w.Put("plus\n"), Sample: true},
		{Name: "2", Input: w.Put("-1\n"), Answer: w.Put("swordfish\n")},
	}})
	s := judge.Solution{Language: "python",
		Source: "n = int(input())\nif n > 0:\n    print('plus')\nelse:\n    print('minus')\n"}
	if d := diagnosed(t, j, p, s, false); d.Repair == nil || !strings.Contains(d.Repair.Source, "swordfish") {
		t.Errorf("a reader who sees the tests gets %+v", d.Repair)
	}
	if d := diagnosed(t, j, p, s, true); d.Repair != nil || !slices.Contains(d.SuspectLines, 5) {
		t.Errorf("a reader who does not gets %+v and the lines %v", d.Repair, d.SuspectLines)
	}
}

func TestALineThatNoFailureReachesIsNoSuspect(t *testing.T) {
	const body = "i, s = 0, 0\nwhile i < len(numbers):\n    s += numbers[i]\nreturn s"
	_, d := examined(t, judgetest.Parallel(t, "python"), hurried(total), python(body))
	if d.Repair == nil || slices.Contains(d.SuspectLines, 5) {
		t.Errorf("the repair is %+v, and the suspects are %v", d.Repair, d.SuspectLines)
	}
}

func TestARepairMendsAFaultThatOnlyAFreshCaseShowed(t *testing.T) {
	j := judgetest.Parallel(t, "c")
	if !j.HasChecks("c") {
		judgetest.Skip(t, "there is no checked build")
	}
	const source = "#include <stdio.h>\nint seen[4];\nint main() {\n  long long a, b;\n" +
		"  scanf(\"%lld %lld\", &a, &b);\n  int at = a % 1000 == 731 && b == a + 1 ? 4 : 0;\n  seen[at] = 1;\n" +
		"  printf(\"%lld\\n\", a + b);\n}\n"
	p, clinic := builtIn("a-plus-b"), diagnose.New(j)
	request := diagnose.Request{
		Submission: judge.Submission{Solution: judge.Solution{Language: "c", Source: source}, Checked: true},
	}
	// The case is not yet among the submission's own, but will be among those of the next.
	next := request.Submission
	next.Extra = []judge.Test{{Name: "fresh", Origin: judge.FromFreshSeed, Input: "731 732\n", Expected: "1463\n"}}
	request.Report = must(j.Submit(t.Context(), p, next, nil))
	if request.Report.Verdict != judge.RuntimeError {
		t.Fatalf("the verdict is %s", request.Report.Verdict)
	}
	clinic.Patient = true
	d := must(clinic.Diagnose(t.Context(), p, request))
	if d.Repair == nil {
		t.Fatalf("there is no repair in %+v", d)
	}
	next.Source = d.Repair.Source
	if again := must(j.Submit(t.Context(), p, next, nil)); again.Verdict != judge.Accepted {
		t.Errorf("%q gets %s", d.Repair.Change.En, again.Verdict)
	}
}

func TestAnEndlessLoopIsRepairedInItsBody(t *testing.T) {
	const body = "i, s = 0, 0\nwhile i < len(numbers):\n    s += numbers[i]\n    i += 0\nreturn s"
	_, d := examined(t, judgetest.Parallel(t, "python"), hurried(total), python(body))
	if d.Repair == nil || d.Repair.Source != python(strings.Replace(body, "+= 0", "+= 1", 1)).Source ||
		d.SuspectLines[0] != 5 {
		t.Errorf("the repair is %+v, and the suspects are %v", d.Repair, d.SuspectLines)
	}
}

func TestARepairLeavesOutAProblemsFrame(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	w := workshop.New(t, j)
	framed := *w.Load(w.Doubler("1", "7", "12"))
	framed.Frames = map[string]problem.Frame{"python": {Before: "import sys\nn = int(input())\n", After: "print(f(n))\n"}}
	d := diagnosed(t, j, &framed, judge.Solution{Language: "python", Source: "def f(n):\n    return 3 * n\n"}, true)
	if d.Repair == nil || d.Repair.Source != "def f(n):\n    return 2 * n\n" ||
		!slices.Equal(d.Repair.Lines, []int{2}) || d.SuspectLines[0] != 2 {
		t.Errorf("the repair is %+v, and the suspects are %v", d.Repair, d.SuspectLines)
	}
}
