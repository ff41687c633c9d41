package judge

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/internal/slip"
	"github.com/duipai-oj/duipai/judge/problem"
)

// listing is a learner's source, and its place in the file that was compiled.
type listing struct {
	own, compiled string
	// file is the name of the compiled one.
	file string
	// linesBefore are those of a problem's frame.
	linesBefore, ownLines int
}

func linesBefore(frame problem.Frame) int {
	if frame.Before == "" {
		return 0
	}
	return strings.Count(strings.TrimSuffix(frame.Before, "\n"), "\n") + 1
}

// Source is the learner's source as it was cleaned, with every line keeping its number.
func (t *Trial) Source() string { return t.listing.own }

// OwnLine turns a line that a program has reported into one of the learner's source, or 0 if it is none.
func (t *Trial) OwnLine(reported int) int {
	line := reported - t.listing.linesBefore
	if line < 1 || line > t.listing.ownLines {
		return 0
	}
	return line
}

// explain gives the findings that a failed case shows by itself, with no further run.
func (t *Trial) explain(r Attempt, shown *Case) []finding.Finding {
	if r.Verdict == Accepted || r.Verdict == CompileError {
		return nil
	}
	if r.Stalled && t.Problem.Interactor != nil {
		return []finding.Finding{slip.Deadlock(t.listing.own, t.descriptor.Syntax, t.descriptor.IO)}
	}
	findings := t.explainByLanguage(r, shown)
	if r.Verdict != WrongAnswer || !t.Problem.Signature.IsStreams() || t.Problem.Interactor != nil {
		return findings
	}
	// A language knows better why its output is amiss.
	if slices.ContainsFunc(findings, func(f finding.Finding) bool { return f.Kind == finding.Format }) {
		return findings
	}
	output := slip.Output{
		Source: t.listing.own, Syntax: t.descriptor.Syntax, IO: t.descriptor.IO,
		Expected: shown.Expected, Actual: shown.Actual,
	}
	if found, isSlip := slip.Find(output); isSlip {
		findings = append(findings, found)
	}
	return findings
}

func (t *Trial) explainByLanguage(r Attempt, shown *Case) []finding.Finding {
	if t.descriptor.Explain == nil {
		return nil
	}
	findings := t.descriptor.Explain(lang.Failure{
		Source: t.listing.compiled, File: t.listing.file,
		Signature: t.Problem.Signature, Crashed: r.Fault == runner.Crashed,
		UsesFiles: t.Problem.InputFile != "" || t.Problem.OutputFile != "",
		Message:   shown.Message.En, Evidence: r.Evidence, Watched: r.Observed,
		Input: shown.Input, Expected: shown.Expected, Actual: shown.Actual, Prints: shown.Stdout,
	})
	for i := range findings {
		findings[i].Line = t.OwnLine(findings[i].Line)
	}
	return findings
}
