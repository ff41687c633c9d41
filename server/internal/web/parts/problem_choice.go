package web

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/practice"
)

// mostSuggestions bounds the reply to one search.
const mostSuggestions = 12

// problemChoice is a field that names a problem, or a suggestion for one.
type problemChoice struct {
	Slug string
	// Title and Source are empty unless Slug is that of a candidate.
	Title  phrase.Text
	Source string
}

type suggestionsView struct {
	Choices []problemChoice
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

// candidates are the problems that a form may name, by slug.
type candidates map[string]*catalog.Entry

func candidatesOf(entries []catalog.Entry) candidates {
	bySlug := make(candidates, len(entries))
	for i := range entries {
		bySlug[entries[i].Slug] = &entries[i]
	}
	return bySlug
}

func (c candidates) choice(slug string) problemChoice {
	entry := c[slug]
	if entry == nil {
		return problemChoice{Slug: slug}
	}
	return problemChoice{Slug: slug, Title: entry.Title, Source: sourceOf(entry)}
}

// wantsSuggestions tells a search from a request for the form, whose address it shares.
func (r *request) wantsSuggestions() bool {
	return r.wantsFragment() && r.Request.URL.Query().Has("q")
}

// suggestProblems puts the closest match first or, with no words, the viewer's own problems from the newest back.
func (p *pages) suggestProblems(r *request, offered candidates) error {
	shelf, err := p.Practice.Shelf(r.ctx(), r.viewer)
	if err != nil {
		return err
	}
	words := strings.TrimSpace(r.Query("q"))
	found, err := shelf.Search(practice.Filter{Words: words, TagNames: p.problemFilter(r).TagNames})
	if err != nil {
		return err
	}
	var own, others []problemChoice
	for _, entry := range found {
		switch {
		case offered[entry.Slug] == nil:
		case words == "" && entry.Managed && !entry.BuiltIn:
			own = append(own, offered.choice(entry.Slug))
		default:
			others = append(others, offered.choice(entry.Slug))
		}
	}
	slices.Reverse(own)
	all := slices.Concat(own, others)
	shown := min(len(all), mostSuggestions)
	return r.fragment("problem-suggestions", suggestionsView{Choices: all[:shown], More: len(all) - shown})
}

// chosenSlugs lets a form name a problem by its title or number too, as one with no script must.
func (p *pages) chosenSlugs(r *request, typed []string) ([]string, error) {
	shelf, err := p.Practice.Shelf(r.ctx(), r.viewer)
	if err != nil {
		return nil, err
	}
	return shelf.Slugs(typed), nil
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
