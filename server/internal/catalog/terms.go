package catalog

import (
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// LanguagesFor lists the languages on offer in which a problem may be solved.
func (s *Service) LanguagesFor(ctx context.Context, entry Entry) []judge.Language {
	return slices.DeleteFunc(s.Languages(ctx), func(l judge.Language) bool { return entry.RequireAllowed(l.ID) != nil })
}

// StubsFor maps each of those languages to the code that a learner starts from.
func (s *Service) StubsFor(ctx context.Context, entry Entry) map[string]string {
	stubs := map[string]string{}
	for _, language := range s.LanguagesFor(ctx, entry) {
		if stub, ok := judge.Stub(language.ID, entry.Problem); ok {
			stubs[language.ID] = stub
		}
	}
	return stubs
}

// RequireAllowed refuses a language in which the problem may not be solved.
func (e Entry) RequireAllowed(languageID string) error {
	if unfit := judge.Unfit(languageID, e.Problem); !unfit.IsZero() {
		return refusal.New(refusal.Invalid, "%s", "%s", unfit).At("language")
	}
	// The author of a draft tries its own programs, which may be in any language.
	if e.Draft || e.Package.Terms.Allows(languageID) {
		return nil
	}
	return refusal.New(refusal.Invalid, "this problem may be solved only in: %s", "本题只能使用以下语言：%s",
		strings.Join(e.Package.Terms.Languages, ", ")).At("language")
}
