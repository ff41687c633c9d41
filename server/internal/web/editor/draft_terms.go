package editor

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// allowedLanguage is a checkbox among a draft's allowed languages.
type allowedLanguage struct {
	ID, Name string
	Chosen   bool
}

// AllowedLanguages ends with those that a package brought and that we do not run, so that saving keeps them.
func (v editorView) AllowedLanguages() []allowedLanguage {
	var choices []allowedLanguage
	offer := func(id, name string) {
		if !slices.ContainsFunc(choices, func(c allowedLanguage) bool { return c.ID == id }) {
			choices = append(choices, allowedLanguage{id, name, slices.Contains(v.Form.Terms.Languages, id)})
		}
	}
	for _, language := range v.Languages {
		offer(language.ID, language.Name)
	}
	for _, id := range v.Draft.Terms.Languages {
		offer(id, id)
	}
	return choices
}

func readTerms(r *kit.Request) authoring.Terms {
	return authoring.Terms{EmbargoUntil: r.PostForm("embargo_until"), Languages: r.PostFormArray("languages")}
}

func (s saving) terms() error {
	typed, stored := s.typed.Terms, s.stored.Terms
	sorted := func(ids []string) []string { return slices.Sorted(slices.Values(ids)) }
	if slices.Equal(sorted(typed.Languages), sorted(stored.Languages)) && typed.EmbargoUntil == stored.EmbargoUntil {
		return nil
	}
	return failureOf(s.SetTerms(s.r.Ctx(), s.r.Viewer, s.at, typed))
}
