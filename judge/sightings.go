package judge

import (
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// This file reads what a trial with lang.Checked has seen.

const (
	// checkedMemoryMiB is added to the limit, for the sanitizer's own use.
	checkedMemoryMiB = 128
	// mostRefilledCases bounds the search for a result that depends on uninitialised memory.
	mostRefilledCases = 8
	refillTime        = 100 * time.Millisecond
)

// IsFaulty reports whether a checked build has found a definite fault. It may crash for lesser reasons too.
func (r Attempt) IsFaulty() bool {
	return r.Verdict == RuntimeError && len(r.seen) > 0 && r.seen[0].Definite
}

// sightings leaves out a fault that came after an interactor had rejected the solution, and stopped answering.
func (r Attempt) sightings() []lang.Sighting {
	if len(r.seen) > 0 && r.seen[0].Definite && !r.IsFaulty() {
		return nil
	}
	return r.seen
}

// inspected gives a case the verdict RE if the checked build has seen a definite fault in the learner's own lines.
func (t *Trial) inspected(r Attempt) Attempt {
	if t.inspector == nil {
		return r
	}
	for _, sighting := range t.inspector.Inspect(r.Observed) {
		sighting.Line = t.OwnLine(sighting.Line)
		if sighting.Line > 0 {
			r.seen = append(r.seen, sighting)
		} else if sighting.Definite {
			break
		}
	}
	if len(r.seen) > 0 && r.seen[0].Definite {
		r.fail(r.seen)
	}
	return r
}

// fail makes an attempt a runtime error, given sightings of which the first is definite.
func (r *Attempt) fail(seen []lang.Sighting) {
	r.Verdict, r.seen, r.Findings = RuntimeError, seen, nil
	r.Ruling, r.Remark = problem.Ruling{}, phrase.Text{}
	r.Message = phrase.New("line %d: %s", "第 %d 行：%s", seen[0].Line, seen[0].Message)
	for _, sighting := range seen {
		r.Findings = append(r.Findings, sighting.Finding)
	}
}

func (t *Trial) warnings() []finding.Finding {
	warnings := t.inspector.Warnings()
	for i := range warnings {
		warnings[i].Line = t.OwnLine(warnings[i].Line)
	}
	return slices.DeleteFunc(warnings, func(warning finding.Finding) bool { return warning.Line == 0 })
}

func ofKind(seen []lang.Sighting, kind finding.Kind) (findings []finding.Finding) {
	for _, sighting := range seen {
		if sighting.Kind == kind {
			findings = append(findings, sighting.Finding)
		}
	}
	return findings
}

// causes are the sightings that may explain why the plain build has failed a case.
func (t *Trial) causes(ctx context.Context, failed Attempt, seen []lang.Sighting) []finding.Finding {
	isHarmless := ofKind(seen, finding.Uninitialised) != nil && !t.dependsOnFill(ctx, failed.TestCase, false)
	var causes []finding.Finding
	for _, sighting := range seen {
		if sighting.Kind != finding.Uninitialised || !isHarmless {
			causes = append(causes, sighting.Finding)
		}
	}
	return causes
}

// dependsOnFill tries a case with other values in uninitialised memory. hasPassed is the plain build's result.
func (t *Trial) dependsOnFill(ctx context.Context, on TestCase, hasPassed bool) bool {
	defer t.session.Setenv("")
	defer func(limit time.Duration) { t.TimeLimit = limit }(t.TimeLimit)
	t.TimeLimit = refillTime
	results := map[[2]string]bool{}
	for _, setting := range append(lang.Refills(), "") {
		t.session.Setenv(setting)
		r, err := t.Judge(ctx, on)
		switch {
		case err != nil || r.Ruling.Statistical:
			return !hasPassed
		case r.Verdict.ExceedsALimit() && !hasPassed:
			return true
		case r.Verdict.ExceedsALimit():
		case r.Verdict == Accepted:
			results[[2]string{}] = true
		case hasPassed:
			return true
		default:
			results[[2]string{string(r.Verdict) + string(r.Answer), ShownText(r.Output, MaxShownBytes)}] = true
		}
	}
	return len(results) > 1 || !hasPassed && results[[2]string{}]
}

// notesOn tells what cases that have passed show all the same.
func (t *Trial) notesOn(ctx context.Context, passed []TestCase, seen map[string][]lang.Sighting) []finding.Finding {
	var overflow, harmless []finding.Finding
	refilled := 0
	for _, on := range passed {
		sightings := seen[string(on.Input)]
		if overflow == nil {
			overflow = discreet(on, ofKind(sightings, finding.Overflow))
		}
		unset := ofKind(sightings, finding.Uninitialised)
		if unset == nil || refilled == mostRefilledCases {
			continue
		}
		refilled++
		if t.dependsOnFill(ctx, on, true) {
			return append(unset, overflow...)
		}
		harmless = unset[:1]
		harmless[0].Kind = finding.Warning
	}
	return append(overflow, harmless...)
}

// discreet takes the values of a hidden test out of findings.
func discreet(on TestCase, findings []finding.Finding) []finding.Finding {
	if on.Origin == FromExample || on.Origin == FromFreshSeed || on.Origin == FromLearner {
		return findings
	}
	return finding.WithoutValues(findings)
}

// Causes tries on a checked build a case that the plain build fails, and returns what may explain that.
func (t *Trial) Causes(ctx context.Context, on TestCase) ([]finding.Finding, error) {
	r, err := t.Call(ctx, on)
	if err != nil || r.IsFaulty() {
		return r.Findings, err
	}
	return t.causes(ctx, r, r.sightings()), nil
}

// withCauses puts what a checked build has shown after a slip of format, which may be its cause, and before the rest.
func withCauses(plain, checked []finding.Finding) []finding.Finding {
	at := 0
	for at < len(plain) && plain[at].Kind == finding.Format {
		at++
	}
	isSaid := func(found finding.Finding) bool {
		return slices.ContainsFunc(checked, func(other finding.Finding) bool { return other.Cause == found.Cause })
	}
	return slices.Concat(plain[:at], checked, slices.DeleteFunc(plain[at:], isSaid))
}
