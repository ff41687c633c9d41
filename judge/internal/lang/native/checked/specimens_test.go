package checked_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang/conformance"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

func TestMain(m *testing.M) {
	judgetest.Main(m, append(problems.All(), conformance.BuiltIns...))
}

func newJudge(t *testing.T) *judge.Judge {
	j := judgetest.Parallel(t, "c", "cpp")
	if !j.HasChecks("c") || !j.HasChecks("cpp") {
		judgetest.Skip(t, "GCC has no libasan")
	}
	return j
}

func summing(w workshop.Workshop) *pack.Package {
	return &pack.Package{Slug: "sum", Kind: problem.KindStdio, Tests: []pack.Test{
		{Name: "small", Input: w.Put("1 -2 40\n"), Answer: w.Put("39\n"), Sample: true},
	}}
}

// A specimen's comment states what an input brings about: "INPUT: VERDICT KIND | PART OF THE MESSAGE". The finding is
// the failure's first, and on that line. For VERDICT "note" it is a note on a run that passes, and "any" allows both.
var expectation = regexp.MustCompile(`// ([-\d ]+): (\w+)(?: (\w+) \| ?(.*))?$`)

// sampledSpecimens have faults and harmless code, in both languages and both kinds of program. The rest are thorough.
var sampledSpecimens = strings.Fields(
	"total/faults.c total/faults.cpp total/harmless.cpp sum/first_term.c sum/redirected.cpp")

func TestSpecimens(t *testing.T) { checkSpecimens(t, sampledSpecimens) }

func checkSpecimens(t *testing.T, names []string) {
	j := newJudge(t)
	w := workshop.New(t, j)
	tasks := map[string]*problem.Problem{"total": conformance.Total, "sum": w.Load(summing(w))}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := filepath.Join("_specimens", name)
			language, _ := judge.LanguageOfFile(file)
			solution := judge.Solution{Language: language, Source: string(workshop.Must(os.ReadFile(file)))}
			checkSpecimen(t, j, tasks[filepath.Base(filepath.Dir(file))], solution)
		})
	}
}

func checkSpecimen(t *testing.T, j *judge.Judge, p *problem.Problem, solution judge.Solution) {
	stated := 0
	for i, line := range strings.Split(solution.Source, "\n") {
		wanted := expectation.FindStringSubmatch(line)
		if wanted == nil {
			continue
		}
		stated++
		input := wanted[1] + "\n"
		if !p.Signature.IsStreams() {
			input = "[" + wanted[1] + "]"
		}
		submission := judge.Submission{Solution: solution, Checked: true}
		report := workshop.Must(j.RunSubmission(t.Context(), p, submission, []string{input}))
		if report.Verdict == judge.CompileError {
			t.Fatal(report.CompileOutput)
		}
		if !meets(report, i+1, wanted[2], finding.Kind(wanted[3]), wanted[4]) {
			t.Errorf("line %d wants %q, and got %s: %s\n%+v\nnotes: %+v",
				i+1, wanted[0], report.Verdict, report.Cases[0].Message.En, report.Cases[0].Findings, report.Findings)
		}
	}
	if stated == 0 {
		t.Error("the file states nothing")
	}
}

func meets(report judge.RunReport, line int, verdict string, kind finding.Kind, part string) bool {
	isWanted := func(f finding.Finding) bool {
		return f.Line == line && f.Kind == kind && strings.Contains(f.Message.En, part) && f.Message.Zh != ""
	}
	switch {
	case report.Verdict != judge.Accepted:
		findings := report.Cases[0].Findings
		return (verdict == "any" || verdict == string(report.Verdict)) && len(findings) > 0 && isWanted(findings[0])
	case verdict == "AC":
		return !slices.ContainsFunc(report.Findings, func(f finding.Finding) bool { return f.Kind != finding.Warning })
	default:
		return (verdict == "any" || verdict == "note") && slices.ContainsFunc(report.Findings, isWanted)
	}
}
