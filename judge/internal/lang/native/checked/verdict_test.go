package checked_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/conformance"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

func checkedC(source string) judge.Submission {
	return judge.Submission{Solution: judge.Solution{Language: "c", Source: source}, Checked: true}
}

func submit(t *testing.T, j *judge.Judge, p *problem.Problem, s judge.Submission) judge.Report {
	return workshop.Must(j.Submit(t.Context(), p, s, nil))
}

func requireFault(t *testing.T, failure *judge.Case, line int) {
	t.Helper()
	if failure == nil || failure.Verdict != judge.RuntimeError || !failure.Checked || failure.Findings[0].Line != line {
		t.Fatalf("want a fault on line %d, got %+v", line, failure)
	}
}

// luckyTotal gives right answers, and reads beyond its array when it has three numbers or more.
const luckyTotal = `int total(int* numbers, int numbersSize) {
    int sum = 0, weights[2] = {0};
    for (int i = 0; i < numbersSize; i++) {
        int unused = weights[i];
        sum += numbers[i];
    }
    return sum;
}`

func TestAFaultIsARuntimeErrorThatShrinks(t *testing.T) {
	for name, hasCgroups := range map[string]bool{"cgroups": true, "census": false} {
		t.Run(name, func(t *testing.T) {
			j, s := newJudge(t), checkedC(luckyTotal)
			if !hasCgroups {
				j = judgetest.NewWith(t, judge.Config{NoCgroups: true})
			}
			plain := submit(t, j, conformance.Total, judge.Submission{Solution: s.Solution})
			if plain.Verdict != judge.Accepted {
				t.Fatalf("the plain build gives %s", plain.Verdict)
			}
			report := submit(t, j, conformance.Total, s)
			requireFault(t, report.Failure, 4)
			if report.TestsPassed != 1 || report.Failure.Actual != report.Failure.Expected {
				t.Errorf("after %d tests: %+v", report.TestsPassed, report.Failure)
			}
			found := workshop.Must(judgetest.PatientClinic(j).Counterexample(t.Context(), conformance.Total, s, report))
			requireFault(t, found, 4)
			if !strings.HasSuffix(found.Input, "[0,0,0]") || found.Stdout != "" {
				t.Errorf("the counterexample is %+v", found)
			}
		})
	}
}

const luckyDouble = `#include <stdio.h>
int seen[10];
int main(void) {
    int n;
    scanf("%d", &n);
    int unused = seen[n];
    printf("%d\n", 2 * n);
}`

func TestAFaultCostsOnlyItsSubtask(t *testing.T) {
	w := workshop.New(t, newJudge(t))
	task := &pack.Package{
		Slug: "double", Kind: problem.KindStdio,
		Groups: []problem.Group{{Name: "high", Points: 70}, {Name: "low", Points: 30}},
		Tests: []pack.Test{
			{Name: "10", Input: w.Put("10\n"), Answer: w.Put("20\n"), Group: "high"},
			{Name: "9", Input: w.Put("9\n"), Answer: w.Put("18\n"), Group: "low"},
		},
	}
	report := submit(t, w.Judge, w.Load(task), checkedC(luckyDouble))
	requireFault(t, report.Failure, 6)
	if report.Score.Points != 30 || report.Score.Groups[0].Verdict != judge.RuntimeError {
		t.Errorf("the score is %+v", report.Score)
	}
}

func TestAFaultInAConversation(t *testing.T) {
	w := workshop.New(t, newJudge(t))
	interactor := w.Tool(pack.ConventionICPC, "n = int(open(sys.argv[1]).read())\nprint(n, flush=True)\n"+
		"sys.exit(42 if int(input()) == 2 * n else 43)")
	for input, verdict := range map[string]judge.Verdict{"9\n": judge.Accepted, "10\n": judge.RuntimeError} {
		p := w.Load(&pack.Package{
			Slug: "double", Kind: problem.KindInteractive, Interactor: interactor,
			Tests: []pack.Test{{Name: "only", Input: w.Put(input)}},
		})
		if report := submit(t, w.Judge, p, checkedC(luckyDouble)); report.Verdict != verdict {
			t.Errorf("%q gives %s: %s", input, report.Verdict, workshop.Explanation(report))
		}
	}
}

func TestANoteTellsNothingOfAHiddenTest(t *testing.T) {
	w := workshop.New(t, newJudge(t))
	const source = "#include <stdio.h>\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n" +
		"  volatile int square = n * n;\n  puts(\"ok\");\n}"
	for _, isSample := range []bool{true, false} {
		p := w.Load(&pack.Package{Slug: "ok", Kind: problem.KindStdio, Tests: []pack.Test{
			{Name: "only", Input: w.Put("123456\n"), Answer: w.Put("ok\n"), Sample: isSample},
		}})
		report := submit(t, w.Judge, p, checkedC(source))
		if report.Verdict != judge.Accepted || len(report.Findings) != 1 {
			t.Fatalf("got %+v", report)
		}
		note := report.Findings[0]
		if note.Kind != finding.Overflow || note.Line != 5 || strings.Contains(note.Message.En, "123456") != isSample {
			t.Errorf("with a sample %v, the note is %+v", isSample, note)
		}
	}
}

func TestDiagnosisFindsAnArrayThatOnlyTheLargestTestOutgrows(t *testing.T) {
	j := newJudge(t)
	s := checkedC(strings.Replace(luckyTotal, "weights[2]", "weights[20000]", 1))
	report := submit(t, j, conformance.Total, s)
	request := diagnose.Request{Submission: s, Report: report}
	diagnosis := workshop.Must(judgetest.PatientClinic(j).Diagnose(t.Context(), conformance.Total, request))
	if report.Verdict != judge.Accepted || len(diagnosis.Findings) == 0 || diagnosis.Findings[0].Line != 4 {
		t.Errorf("%s, and %+v", report.Verdict, diagnosis)
	}
}

func TestAcceptedSolutionsStayAccepted(t *testing.T) {
	requireAccepted(t, []*problem.Problem{problems.All().Find("a-plus-b").Load()}, 1)
}

// requireAccepted tries one in so many of the accepted solutions that have a checked build.
func requireAccepted(t *testing.T, all []*problem.Problem, oneIn int) {
	j := newJudge(t)
	count := 0
	for _, p := range all {
		for _, filed := range p.Filed {
			solution := judge.SolutionOf(filed)
			if !j.HasChecks(solution.Language) || filed.Folder != problem.FiledAccepted {
				continue
			}
			if count%oneIn == 0 {
				t.Run(p.Slug+"/"+filed.Name, func(t *testing.T) { staysAccepted(t, j, p, solution) })
			}
			count++
		}
	}
	if count == 0 {
		t.Error("there is no such solution")
	}
}

func staysAccepted(t *testing.T, j *judge.Judge, p *problem.Problem, solution judge.Solution) {
	s := judge.Submission{Solution: solution, Checked: true, FreshSeed: 1}
	report := submit(t, j, p, s)
	diagnosis := workshop.Must(diagnose.New(j).Diagnose(t.Context(), p, diagnose.Request{Submission: s, Report: report}))
	if report.Verdict != judge.Accepted || len(diagnosis.Findings) > 0 {
		t.Errorf("%s: %s\n%+v", report.Verdict, workshop.Explanation(report), diagnosis.Findings)
	}
	trial := workshop.Must(j.Begin(t.Context(), p, solution, lang.Checked))
	defer trial.Close()
	if !trial.Compiled() {
		t.Error("the checked build does not compile")
	}
}

func TestOnlyTheLearnersPartOfAFrameCanBeAtFault(t *testing.T) {
	w := workshop.New(t, newJudge(t))
	p := w.Load(&pack.Package{Slug: "double", Kind: problem.KindStdio, Tests: []pack.Test{
		{Name: "only", Input: w.Put("2\n"), Answer: w.Put("4\n")},
	}})
	const before = "#include <stdio.h>\nint cells[2];\n"
	framed := func(index string) *problem.Problem {
		after := "int main(void) { int n; scanf(\"%d\", &n); int unused = cells[" + index + "]; " +
			"printf(\"%d\\n\", twice(n)); }"
		copied := *p
		copied.Frames = map[string]problem.Frame{"c": {Before: before, After: after}}
		return &copied
	}
	faulty := checkedC("int twice(int n) {\n  int unused = cells[n];\n  return 2 * n;\n}\n")
	requireFault(t, submit(t, w.Judge, framed("0"), faulty).Failure, 2)
	report := submit(t, w.Judge, framed("n"), checkedC("int twice(int n) { return 2 * n; }\n"))
	if report.Verdict != judge.Accepted {
		t.Errorf("the frame's fault gives %s: %s", report.Verdict, workshop.Explanation(report))
	}
}

func TestAResultThatWasNeverSetIsTracedToItsAllocation(t *testing.T) {
	j := newJudge(t)
	for slug, source := range map[string]string{
		"two-sum": `int* twoSum(int* nums, int numsSize, int target, int* returnSize) {
			int* pair = malloc(2 * sizeof(int));
			*returnSize = 2;
			return pair;
		}`,
		"reverse-linked-list": `struct ListNode* reverseList(struct ListNode* head) { struct ListNode* out = NULL;
			for (; head; head = head->next) { struct ListNode* node = malloc(sizeof *node);
				node->val = head->val;
				if (out) node->next = out;
				out = node;
			}
			return out;
		}`,
	} {
		p := problems.All().Find(slug).Load()
		report := submit(t, j, p, checkedC(source))
		findings := report.Findings
		if report.Failure != nil {
			findings = report.Failure.Findings
		}
		if len(findings) == 0 || findings[0].Kind != finding.Uninitialised || findings[0].Line != 2 {
			t.Errorf("%s: %s, and %+v", slug, report.Verdict, findings)
		}
	}
}

func TestAResultThatPointsToALocalIsTracedToItsDeclaration(t *testing.T) {
	j := newJudge(t)
	for slug, source := range map[string]string{
		"two-sum": `int* twoSum(int* nums, int numsSize, int target, int* returnSize) { int before[9] = {0};
			int pair[2] = {0, 1}, *result = pair;
			int after[40] = {0};
			*returnSize = 2 + before[numsSize % 9] + after[numsSize % 40];
			return result;
		}`,
		"generate-parentheses": `char** generateParenthesis(int n, int* returnSize) { char** all = malloc(sizeof *all);
			char text[20] = "()";
			all[0] = text;
			*returnSize = 1;
			return all;
		}`,
	} {
		p := problems.All().Find(slug).Load()
		requireFault(t, submit(t, j, p, checkedC(source)).Failure, 2)
	}
}
