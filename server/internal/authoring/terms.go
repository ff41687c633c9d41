package authoring

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// Terms are pack.Terms as they are typed.
type Terms struct {
	EmbargoUntil string   `json:"embargo_until,omitempty" doc:"It cannot be published before this date, or date and time, in UTC."`
	Languages    []string `json:"languages,omitempty" doc:"The ids of the only languages in which it may be solved. With none, all."`
}

// TermsOf returns a package's terms as they would be typed.
func TermsOf(p *pack.Package) Terms { return Terms{p.Terms.EmbargoText(), p.Terms.Languages} }

// SetTerms replaces the embargo and the allowed languages. Refusals have Field "embargo_until" or "languages".
func (s *Service) SetTerms(ctx context.Context, viewer access.Viewer, at At, terms Terms) (Draft, error) {
	known := s.languageIDs(ctx)
	what := phrase.New("the embargo and the allowed languages", "禁发期限和允许的语言")
	return s.edit(ctx, viewer, at, edited("terms", what, func(p *pack.Package) error {
		until, err := pack.ParseEmbargo(terms.EmbargoUntil)
		if err != nil {
			return invalid("embargo_until", phrase.Of(err))
		}
		var languages []string
		for _, id := range terms.Languages {
			// A package may have brought a language that we do not run.
			if !slices.Contains(known, id) && !slices.Contains(p.Terms.Languages, id) {
				return refusal.New(refusal.Invalid, "there is no language %q; the languages are: %s",
					"没有 %q 这种语言；可用的语言有：%s", value.Abbreviate(id), strings.Join(known, ", ")).At("languages")
			}
			if !slices.Contains(languages, id) {
				languages = append(languages, id)
			}
		}
		p.Terms = pack.Terms{EmbargoUntil: until, Languages: languages}
		return nil
	}))
}

func (s *Service) languageIDs(ctx context.Context) []string {
	var ids []string
	for _, language := range s.catalog.AllLanguages(ctx) {
		ids = append(ids, language.ID)
	}
	return ids
}

// requireTermsMet refuses to publish a problem that is under embargo, or that nobody could solve here.
func (s *Service) requireTermsMet(ctx context.Context, kind string, terms pack.Terms) error {
	if s.store.Clock().Now().Before(terms.EmbargoUntil) {
		return refusal.New(refusal.Invalid,
			"this problem is under embargo until %s UTC; publish it then, or change the embargo in its editor",
			"本题在 %s（UTC）之前禁止发布；请届时再发布，或在题目编辑器中修改禁发期限",
			terms.EmbargoUntil.UTC().Format(time.DateTime)).At("embargo_until")
	}
	solves := func(l judge.Language) bool { return terms.Allows(l.ID) && (IsStreams(kind) || !l.WholeOnly) }
	if !slices.ContainsFunc(s.catalog.AllLanguages(ctx), solves) {
		return refusal.New(refusal.Invalid,
			"this problem allows only %s, which Duipai does not run for it; allow another language in its editor",
			"本题只允许使用 %s，而 Duipai 不支持用这些语言解答本题；请在题目编辑器中允许其他语言",
			strings.Join(terms.Languages, ", ")).At("languages")
	}
	return nil
}
