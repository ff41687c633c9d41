package parts

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// mostSuggestions bounds the reply to one search.
const mostSuggestions = 12

// ProblemChoice is a field that names a problem, or a suggestion for one.
type ProblemChoice struct {
	Slug string
	// Title and Source are empty unless Slug is that of a candidate.
	Title  phrase.Text
	Source string
}

type suggestionsView struct {
	Choices []ProblemChoice
	More    int
}

func sourceOf(entry *catalog.Entry) string {
	switch {
	case entry.BuiltIn:
		return "built_in"
	case entry.Draft:
		return "draft"
	case entry.Hidden:
		return "hidden"
	}
	return "listed"
}

// Candidates are the problems that a form may name, by slug.
type Candidates map[string]*catalog.Entry

// CandidatesOf files the entries by their slugs.
func CandidatesOf(entries []catalog.Entry) Candidates {
	bySlug := make(Candidates, len(entries))
	for i := range entries {
		bySlug[entries[i].Slug] = &entries[i]
	}
	return bySlug
}

// Choice is the field that holds a slug.
func (c Candidates) Choice(slug string) ProblemChoice {
	entry := c[slug]
	if entry == nil {
		return ProblemChoice{Slug: slug}
	}
	return ProblemChoice{Slug: slug, Title: entry.Title, Source: sourceOf(entry)}
}

// WantsSuggestions tells a search from a request for the form, whose address it shares.
func WantsSuggestions(r *kit.Request) bool {
	return r.WantsFragment() && r.Request.URL.Query().Has("q")
}

// SuggestProblems puts the closest match first or, with no words, the viewer's own problems from the newest back.
func SuggestProblems(r *kit.Request, shelves *practice.Service, offered Candidates) error {
	shelf, err := shelves.Shelf(r.Ctx(), r.Viewer)
	if err != nil {
		return err
	}
	words := strings.TrimSpace(r.Query("q"))
	found, err := shelf.Search(practice.Filter{Words: words, TagNames: ProblemFilter(r).TagNames})
	if err != nil {
		return err
	}
	var own, others []ProblemChoice
	for _, entry := range found {
		switch {
		case offered[entry.Slug] == nil:
		case words == "" && entry.Managed && !entry.BuiltIn:
			own = append(own, offered.Choice(entry.Slug))
		default:
			others = append(others, offered.Choice(entry.Slug))
		}
	}
	slices.Reverse(own)
	all := slices.Concat(own, others)
	shown := min(len(all), mostSuggestions)
	return r.Fragment("problem-suggestions", suggestionsView{Choices: all[:shown], More: len(all) - shown})
}

// ChosenSlugs lets a form name a problem by its title or number too, as one with no script must.
func ChosenSlugs(r *kit.Request, shelves *practice.Service, typed []string) ([]string, error) {
	shelf, err := shelves.Shelf(r.Ctx(), r.Viewer)
	if err != nil {
		return nil, err
	}
	return shelf.Slugs(typed), nil
}

// ProblemFilter is the search that the address asks for. A tag is found by its name in any language.
func ProblemFilter(r *kit.Request) practice.Filter {
	filter := practice.ReadFilter(r.Query)
	filter.TagNames = r.TagNames
	return filter
}
