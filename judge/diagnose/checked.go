package diagnose

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
)

const (
	// checkedCaseTime is for one case on a checked build, and no case is begun after checkedTime.
	checkedCaseTime = 600 * time.Millisecond
	checkedTime     = 600 * time.Millisecond
	tinyBytes       = 1 << 10
	largestTests    = 4
)

// probe is a case for the checked build.
type probe struct {
	judge.TestCase
	// hasFailed is the plain build's result, and isSecret says that the reader may not see the case's values.
	hasFailed, isSecret bool
}

// checkedFindings gives the first that any case shows: all that explains one that has failed, or else a definite fault.
func (s subject) checkedFindings(ctx context.Context, probes []probe) ([]finding.Finding, error) {
	t, err := s.judge.Begin(ctx, s.problem, s.Submission.Solution, lang.Checked)
	if err != nil {
		return nil, err
	}
	defer t.Close()
	t.TimeLimit = checkedCaseTime
	deadline := time.Now().Add(s.patience(checkedTime))
	for _, on := range probes {
		if !t.Compiled() || time.Now().After(deadline) {
			break
		}
		findings, err := on.inspect(ctx, t)
		if on.isSecret {
			findings = finding.WithoutValues(findings)
		}
		if err != nil || len(findings) > 0 {
			return findings, err
		}
	}
	return nil, nil
}

func (on probe) inspect(ctx context.Context, t *judge.Trial) ([]finding.Finding, error) {
	if on.hasFailed {
		return t.Causes(ctx, on.TestCase)
	}
	r, err := t.Call(ctx, on.TestCase)
	return r.Findings, err
}

// probes are the failure, the tiny tests, and the largest, where an array proves too short.
func (e *examination) probes(ctx context.Context) ([]probe, error) {
	own, err := e.judge.OwnCases(ctx, e.problem)
	if err != nil {
		return nil, err
	}
	var probes []probe
	if e.shown != nil {
		probes = append(probes, probe{TestCase: e.failing, hasFailed: true, isSecret: e.isSecret})
	}
	// Other cases might each wait out the limit.
	if e.Report.Verdict.ExceedsALimit() {
		return probes, nil
	}
	slices.SortStableFunc(own, func(a, b judge.TestCase) int { return cmp.Compare(a.Size(e.problem), b.Size(e.problem)) })
	for i, on := range own {
		isTiny := on.Size(e.problem) <= tinyBytes
		// A solution that has failed may take long on these.
		isLargest := e.shown == nil && i >= len(own)-largestTests
		if isTiny || isLargest {
			probes = append(probes, probe{TestCase: on, isSecret: e.KeepSecrets && on.Origin != judge.FromExample})
		}
	}
	return probes, nil
}

// checkMemory looks for a misuse of memory, an uninitialised read or an overflow, unless the verdict rests on one.
func (e *examination) checkMemory(ctx context.Context) error {
	isKnown := e.shown != nil && e.shown.Checked && !e.isSecret
	if isKnown || !judge.IsCheckable(e.Submission.Language) {
		return nil
	}
	probes, err := e.probes(ctx)
	if err != nil {
		return err
	}
	causes, err := e.checkedFindings(ctx, probes)
	// A wrong format may be behind what the checked build sees, and that is behind what the plain build has shown.
	formats := slices.DeleteFunc(slices.Concat(e.findings, e.Report.Findings), func(found finding.Finding) bool {
		return found.Kind != finding.Format
	})
	ordered := slices.Concat(formats, causes, e.findings)
	e.findings = nil
	e.note(ordered...)
	return err
}
