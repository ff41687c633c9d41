package misconception

import (
	"cmp"
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
)

// causeOf keeps what names the mistake of a failed case, and is nil if nothing does.
func causeOf(failed *judge.Case) *finding.Finding {
	if failed == nil {
		return nil
	}
	at := slices.IndexFunc(failed.Findings, func(f finding.Finding) bool { return f.Kind != finding.Warning })
	if at < 0 {
		return nil
	}
	return &finding.Finding{Kind: failed.Findings[at].Kind, Cause: failed.Findings[at].Cause}
}

// mistakeKey is the same for the same mistake, which may be a memory error in one language and an exception in another.
type mistakeKey struct {
	isKnown bool
	name    string
}

func keyOfMistake(f *finding.Finding) mistakeKey {
	if f == nil {
		return mistakeKey{}
	}
	return mistakeKey{isKnown: f.Kind == finding.KnownMistake, name: cmp.Or(f.Cause, string(f.Kind))}
}

// mistake names what a subject gets wrong, and is nil if nothing does. A cause must explain most of the cases that
// it fails, since a wrong answer may look like a slip of form by chance.
func (s subject) mistake(pool []judge.Test) *finding.Finding {
	if s.Survey == nil {
		return nil
	}
	if s.Survey.Known != nil {
		return s.Survey.Known
	}
	var causes []*finding.Finding
	for _, c := range pool {
		if r, _ := s.result(c); r.failure() != "" {
			causes = append(causes, r.Cause)
		}
	}
	if len(causes) == 0 {
		return s.Survey.Cause
	}
	for _, alike := range partition(causes, keyOfMistake) {
		if 2*len(alike) > len(causes) {
			return alike[0]
		}
	}
	return nil
}

// byMistake parts subjects by their mistakes. The largest part comes first.
func byMistake(subjects []subject, pool []judge.Test) [][]subject {
	parts := partition(subjects, func(s subject) mistakeKey { return keyOfMistake(s.mistake(pool)) })
	slices.SortStableFunc(parts, func(a, b []subject) int { return len(b) - len(a) })
	return parts
}
