package diagnose

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/slip"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

const (
	mostSuspects = 3
	mostFindings = 6
	// diagnosisTime leaves room, within 15 seconds, for the search for a counterexample before it.
	diagnosisTime = 10 * time.Second
	// stepTime is for each step that comes before the search for a repair.
	stepTime = 4 * time.Second
)

// examination is one diagnosis in the making.
type examination struct {
	subject
	// shown is the smallest failure that is known, and failing is its case.
	shown   *judge.Case
	failing judge.TestCase
	// isSecret says that the reader may not see that case.
	isSecret bool
	findings []finding.Finding
	missing  phrase.Text
	// suspects, the likeliest first, region and repair are what the search for the faulty line has found.
	suspects []int
	region   *Region
	repair   *Repair
	// isCutShort says that a step ran out of time.
	isCutShort bool
}

// Diagnose explains a submission's failure, or gives the notes on an accepted one.
func (c *Clinic) Diagnose(ctx context.Context, p *problem.Problem, request Request) (Diagnosis, error) {
	if request.KeepSecrets {
		request.Report = withoutSecrets(request.Report)
	}
	e := &examination{subject: subject{Clinic: c, Request: request, problem: p}}
	steps, err := e.plan(ctx)
	if err != nil {
		return Diagnosis{}, err
	}
	began, allowed := time.Now(), diagnosisTime
	if request.Report.Verdict.ExceedsALimit() {
		allowed = runawayTime // Its search may have taken as long.
	}
	for i, step := range steps {
		left := c.patience(allowed) - time.Since(began)
		if i < len(steps)-1 {
			left = min(left, c.patience(stepTime))
		}
		if err := e.take(ctx, step, left); err != nil {
			return Diagnosis{}, err
		}
	}
	return e.conclude(), nil
}

// take runs a step. One that runs out of time, or lacks a tool, leaves the others to say what they can.
func (e *examination) take(ctx context.Context, step func(context.Context) error, allowed time.Duration) error {
	limited, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	err := step(limited)
	if missing, isMissing := errors.AsType[*judge.MissingError](err); isMissing {
		e.missing = missing.Reason
		return nil
	}
	if limited.Err() != nil {
		e.isCutShort = true
		return context.Cause(ctx)
	}
	return err
}

// plan finds the failure to explain, and chooses the steps.
func (e *examination) plan(ctx context.Context) ([]func(context.Context) error, error) {
	failure := e.Report.Failure
	if e.Report.Verdict == judge.Accepted {
		return []func(context.Context) error{e.checkMemory}, nil
	}
	if failure == nil {
		return nil, nil
	}
	e.shown = cmp.Or(e.Request.Counterexample, failure)
	e.isSecret = e.KeepSecrets && e.Request.Counterexample == nil && isHidden(failure)
	if e.Request.Counterexample != nil {
		e.note(e.Request.Counterexample.Findings...)
	}
	e.note(failure.Findings...)
	known, err := e.recoverCase(ctx)
	if err != nil || !known || slices.ContainsFunc(failure.Findings, slip.IsDeadlock) {
		return nil, err
	}
	if failure.Verdict.ExceedsALimit() {
		return []func(context.Context) error{e.checkMemory, e.explainLimit, e.findFault}, nil
	}
	return []func(context.Context) error{e.checkMemory, e.watch, e.explainEscape, e.nameMistake, e.findFault}, nil
}

// recoverCase makes the shown case fit to run again, if it can still be had.
func (e *examination) recoverCase(ctx context.Context) (known bool, err error) {
	cases, err := e.ownAndAdded(ctx)
	if err != nil {
		return false, err
	}
	if at := slices.IndexFunc(cases, e.isShown); at >= 0 {
		e.failing = cases[at]
		return true, nil
	}
	e.failing, known, err = e.retype(ctx, e.shown)
	return known, err
}

// isShown reports whether a test is the shown case. A counterexample may be a stored test under another name.
func (e *examination) isShown(on judge.TestCase) bool {
	if e.Request.Counterexample == nil {
		return on.Name == e.shown.Name && on.Origin == e.shown.Origin
	}
	if !e.problem.NoReference || on.Size(e.problem) > judge.MaxShownBytes {
		return false
	}
	in, _, err := on.Decode(e.problem)
	return err == nil && judge.ShownText(judge.InputText(e.problem, in), judge.MaxShownBytes) == e.shown.Input
}

// note keeps findings, but none that says again what is known.
func (e *examination) note(findings ...finding.Finding) {
	for _, found := range findings {
		isKnown := slices.ContainsFunc(e.findings, func(other finding.Finding) bool {
			isSameLine := other.Line == found.Line && (other.Kind == found.Kind || found.Kind == finding.Warning)
			return isSameLine || other.Message == found.Message && found.Kind == finding.Exception
		})
		if !isKnown {
			e.findings = append(e.findings, found)
		}
	}
}

func (e *examination) has(kind finding.Kind) bool {
	return slices.ContainsFunc(e.findings, func(found finding.Finding) bool { return found.Kind == kind })
}

func (e *examination) nameMistake(ctx context.Context) error {
	mistake, err := e.knownMistake(ctx, e.failing)
	if mistake != nil {
		e.note(*mistake)
	}
	return err
}

func linesOf(findings []finding.Finding) []int {
	var lines []int
	for _, found := range findings {
		lines = append(lines, found.Line)
	}
	return distinctLines(lines)
}

func distinctLines(lines []int) []int {
	var distinct []int
	for _, line := range lines {
		if line > 0 && !slices.Contains(distinct, line) {
			distinct = append(distinct, line)
		}
	}
	return distinct
}

func isWarning(found finding.Finding) bool { return found.Kind == finding.Warning }

func (e *examination) conclude() Diagnosis {
	sure := linesOf(slices.DeleteFunc(slices.Clone(e.findings), isWarning))
	e.note(e.Report.Findings...)
	// The lines of findings have their places, though the search may put one of its own before them.
	// A warning's line only fills a place that is left.
	notes := linesOf(slices.DeleteFunc(slices.Clone(e.findings), isWarning))
	suspects := distinctLines(slices.Concat(e.suspects, sure, notes, linesOf(e.findings)))
	for at := len(suspects) - 1; at >= 0 && len(suspects) > mostSuspects; at-- {
		if !slices.Contains(sure, suspects[at]) {
			suspects = slices.Delete(suspects, at, at+1)
		}
	}
	return Diagnosis{
		Findings:     e.findings[:min(len(e.findings), mostFindings)],
		SuspectLines: suspects[:min(len(suspects), mostSuspects)],
		Region:       e.region, Repair: e.repair, Missing: e.whyNoMore(),
	}
}

// whyNoMore keeps a diagnosis that was hurried from passing for all there is to find.
func (e *examination) whyNoMore() phrase.Text {
	if !e.missing.IsZero() || !e.isCutShort || e.repair != nil {
		return e.missing
	}
	return phrase.New(
		"the time for a diagnosis ran out; if the judge was busy, submitting again later may find more",
		"诊断的时间已用完；如果当时评测机繁忙，稍后再次提交可能会有更多发现")
}

// watch puts first what a closer look at the failing case finds, in place of what was said of the same lines.
func (e *examination) watch(ctx context.Context) error {
	// Its findings quote the case's values.
	if e.isSecret {
		return nil
	}
	closer, err := e.judge.Watch(ctx, e.problem, e.Submission.Solution, e.failing, e.shown.Findings)
	if err != nil || len(closer) == 0 {
		return err
	}
	earlier := e.findings
	e.findings = slices.Clone(closer)
	e.note(earlier...)
	return nil
}
