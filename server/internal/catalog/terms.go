package catalog

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// allows lets the author of a draft try its own programs, which may be in any language.
func (e Entry) allows(languageID string) bool {
	return e.Draft || e.Package.Terms.Allows(languageID)
}

// LanguagesFor lists the languages on offer in which a problem may be solved.
func (s *Service) LanguagesFor(ctx context.Context, entry Entry) []judge.Language {
	return slices.DeleteFunc(s.Languages(ctx), func(l judge.Language) bool { return entry.RequireAllowed(l.ID) != nil })
}

// StubsFor is Stubs in those languages.
func (s *Service) StubsFor(ctx context.Context, entry Entry) map[string]string {
	stubs := s.Stubs(ctx, entry.Problem)
	maps.DeleteFunc(stubs, func(languageID, _ string) bool { return !entry.allows(languageID) })
	return stubs
}

// RequireAllowed refuses a language in which the problem may not be solved.
func (e Entry) RequireAllowed(languageID string) error {
	if unfit := judge.Unfit(languageID, e.Problem); !unfit.IsZero() {
		return refusal.New(refusal.Invalid, "%s", "%s", unfit).At("language")
	}
	if e.allows(languageID) {
		return nil
	}
	return refusal.New(refusal.Invalid, "this problem may be solved only in: %s", "本题只能使用以下语言：%s",
		strings.Join(e.Package.Terms.Languages, ", ")).At("language")
}
