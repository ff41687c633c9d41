// Package workshop builds packages out of small programs, and judges solutions to them, for tests.
package workshop

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Workshop belongs to one test.
type Workshop struct {
	*testing.T
	Judge *judge.Judge
	Files *blob.Store
}

// New makes a workshop with an empty store.
func New(t *testing.T, j *judge.Judge) Workshop {
	return Workshop{t, j, Must(blob.Open(t.TempDir()))}
}

// Must panics on an error.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Doubling solves the problem that Doubler makes.
const Doubling = "print(2 * int(input()))"

// Put stores a file.
func (w Workshop) Put(content string) blob.Ref { return Must(w.Files.Put(strings.NewReader(content))) }

// Program is a Python program of one file.
func (w Workshop) Program(source string) *pack.Program {
	return &pack.Program{Language: "python", Files: []pack.File{{Name: "main.py", Ref: w.Put(source)}}}
}

// Tool is a checker, a validator or an interactor in Python, with sys imported.
func (w Workshop) Tool(convention pack.Convention, source string) *pack.Tool {
	return &pack.Tool{Program: *w.Program("import sys\n" + source), Convention: convention}
}

// Doubler has a test for each input, the first a sample, and a reference that doubles.
func (w Workshop) Doubler(inputs ...string) *pack.Package {
	p := &pack.Package{Slug: "double", Kind: problem.KindStdio, Reference: w.Program(Doubling), Limits: pack.Limits{TimeMS: 500, Uniform: true}}
	for i, input := range inputs {
		p.Tests = append(p.Tests, pack.Test{Name: input, Input: w.Put(input + "\n"), Sample: i == 0})
	}
	return p
}

// Load completes a package and makes a problem of it.
func (w Workshop) Load(p *pack.Package) *problem.Problem {
	w.Helper()
	completed, err := w.Judge.Complete(w.Context(), p, w.Files)
	if err != nil {
		w.Fatal(err)
	}
	return Must(w.Judge.Load(completed, w.Files))
}

// Expect submits a Python program, and requires its verdict and some text in its Explanation.
func (w Workshop) Expect(p *problem.Problem, source string, verdict judge.Verdict, explained string) judge.Report {
	w.Helper()
	s := judge.Submission{Solution: judge.Solution{Language: "python", Source: source}}
	// Fresh tests take three programs each to make, and only a solution that passes all the others meets them.
	if verdict == judge.Accepted {
		s.FreshSeed = 1
	}
	report, err := w.Judge.Submit(w.Context(), p, s, nil)
	if err != nil || report.Verdict != verdict || !strings.Contains(Explanation(report), explained) {
		w.Fatalf("%s\ngets %s, %v, want %s with %q: %s", source, report.Verdict, err, verdict, explained, Explanation(report))
	}
	return report
}

// Explanation is what a learner is told of a verdict.
func Explanation(report judge.Report) string {
	if report.Failure == nil {
		return report.CompileOutput
	}
	return report.Failure.Message.En + "\n" + report.Failure.Stdout
}
