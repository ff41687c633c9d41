package diagnose

import (
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/slip"
)

// withoutSecrets keeps a diagnosis from repeating what a report's findings say of hidden tests.
func withoutSecrets(report judge.Report) judge.Report {
	report.Findings = finding.WithoutValues(report.Findings)
	if report.Failure == nil || !isHidden(report.Failure) {
		return report
	}
	failure := *report.Failure
	switch {
	case slices.ContainsFunc(failure.Findings, slip.IsDeadlock): // It stands alone, and quotes nothing.
	case failure.Verdict == judge.RuntimeError:
		failure.Findings = finding.HiddenCrash(failure.Findings)
	default:
		failure.Findings = nil
	}
	report.Failure = &failure
	return report
}
