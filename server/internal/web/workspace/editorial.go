package workspace

import (
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type editorialView struct {
	Entry      catalog.Entry
	Opening    string
	Hints      []string
	Approaches []approachView
}

// Folded keeps the approaches, whose very titles give the answer away, from one who may have come only for a hint.
func (v editorialView) Folded() bool { return len(v.Hints) > 0 && v.Entry.Standing != catalog.Solved }

type approachView struct {
	Title, Text string
	Code        []listingView
}

// listingView is code to read, copy or load into the editor.
type listingView struct{ Label, Language, Source string }

func (p *Pages) editorial(r *kit.Request) error {
	find := p.Catalog.Problem
	if r.Query("of") == "draft" {
		find = p.Catalog.FindDraft
	}
	entry, err := find(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	editorial, err := entry.Editorial(r.Locale.ID)
	if err != nil {
		return err
	}
	view := editorialView{Entry: entry, Opening: editorial.Opening, Hints: editorial.Hints}
	for _, approach := range editorial.Approaches {
		code := listingsOf(approach.Code, p.Catalog.AllLanguages(r.Ctx()), r.Query("language"))
		view.Approaches = append(view.Approaches, approachView{Title: approach.Title, Text: approach.Text, Code: code})
	}
	return r.ShowOrSend("editorial-page", "editorial", view)
}

// listingsOf puts one language first, and the rest in their usual order.
// A file's name labels it where its language does not tell it apart.
func listingsOf(code []problem.Solution, languages []judge.Language, first string) []listingView {
	place := func(id string) int {
		if id == first {
			return -2
		}
		return slices.IndexFunc(languages, func(l judge.Language) bool { return l.ID == id })
	}
	inLanguage := map[string]int{}
	for _, solution := range code {
		inLanguage[solution.Language]++
	}
	listings := make([]listingView, len(code))
	for i, solution := range code {
		listings[i] = listingView{Label: solution.Name, Language: solution.Language, Source: solution.Source}
		for _, language := range languages {
			if language.ID == listings[i].Language && inLanguage[language.ID] == 1 {
				listings[i].Label = language.Name
			}
		}
	}
	slices.SortStableFunc(listings, func(a, b listingView) int { return place(a.Language) - place(b.Language) })
	return listings
}
