package submissions

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
)

func TestAHintIsLeftOutOnceAFindingHasNamedItsLine(t *testing.T) {
	for name, c := range map[string]struct {
		named    finding.Finding
		suspects []int
		want     []hintKind
	}{
		"a warning explains nothing": {
			finding.Finding{Kind: finding.Warning, Line: 1}, []int{1}, []hintKind{regionHint, lineHint},
		},
		"a warning is no second suspect": {finding.Finding{Kind: finding.Warning, Line: 2}, []int{9, 2}, nil},

		"the only suspect":  {finding.Finding{Kind: finding.Memory, Line: 1}, []int{1}, nil},
		"the first suspect": {finding.Finding{Kind: finding.Memory, Line: 1}, []int{1, 2}, []hintKind{lineHint}},
		"no such line":      {finding.Finding{Kind: finding.KnownMistake}, []int{9}, nil},
	} {
		found := diagnose.Diagnosis{
			Findings: []finding.Finding{c.named}, SuspectLines: c.suspects, Region: &diagnose.Region{First: 1, Last: 2},
		}
		var got []hintKind
		for _, hint := range hintsOf(found, "a\nb\n") {
			got = append(got, hint.Kind)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: the hints are %v, want %v", name, got, c.want)
		}
	}
}

func TestARepairsDiffKeepsEveryChangedLine(t *testing.T) {
	sources := rapid.StringMatching(`([ \t]{0,3}[ab ]{0,3}\n){1,6}`)
	rapid.Check(t, func(t *rapid.T) {
		older, newer := sources.Draw(t, "older"), sources.Draw(t, "newer")
		changes := hintOfRepair(&diagnose.Repair{Source: newer}, older).Changes
		added := 0
		for _, line := range changes.Lines {
			if line.Old != 0 {
				continue
			}
			added++
			var text strings.Builder
			for _, span := range line.Spans {
				text.WriteString(span.Text)
			}
			want := strings.Split(newer, "\n")[line.New-1]
			if strings.TrimSpace(text.String()) != strings.TrimSpace(want) {
				t.Fatalf("line %d is %q, want %q", line.New, text.String(), want)
			}
		}
		if added != changes.Added {
			t.Fatalf("%d added lines are shown of %d", added, changes.Added)
		}
	})
}
