package diagnose

import (
	"context"
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/slip"
)

// secrets are the inputs of the hidden tests that a problem's author stored or added, by their words.
type secrets map[[sha256.Size]byte]bool

// wordsOf overlooks spacing, so that an added blank does not disguise a test.
func wordsOf(input string) [sha256.Size]byte {
	return sha256.Sum256([]byte(strings.Join(strings.Fields(input), " ")))
}

// secrets leaves out the inputs that are too long to show, which nobody hits upon by chance.
func (s subject) secrets(ctx context.Context) (secrets, error) {
	cases, err := s.ownAndAdded(ctx)
	if err != nil {
		return nil, err
	}
	found := secrets{}
	for _, c := range cases {
		// An encoded value takes at most eight bytes for each of its text, so a larger one need not be decoded.
		if c.Origin != judge.FromFile && c.Origin != judge.FromAdmin || len(c.Input) > 8*judge.MaxShownBytes {
			continue
		}
		in, _, err := c.Decode(s.problem)
		if err != nil {
			return nil, err
		}
		if text := judge.InputText(s.problem, in); text.Size() <= judge.MaxShownBytes {
			found[wordsOf(judge.ShownText(text, judge.MaxShownBytes))] = true
		}
	}
	return found, nil
}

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
