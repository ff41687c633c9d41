package web

import "cmp"

// names turns the ids in stored rows into what people read. A row may outlive
// its problem or language, and then keeps the id.
type names struct{ problems, languages map[string]string }

func (p *pages) names(r *request) (names, error) {
	entries, err := p.Catalog.Problems(r.ctx(), r.viewer)
	all := p.languageNames(r)
	for _, entry := range entries {
		all.problems[entry.Slug] = entry.Title.In(r.locale.ID)
	}
	return all, err
}

// languageNames is names for a page that names no problem.
func (p *pages) languageNames(r *request) names {
	all := names{problems: map[string]string{}, languages: map[string]string{}}
	for _, language := range p.Catalog.AllLanguages(r.ctx()) {
		all.languages[language.ID] = language.Name
	}
	return all
}

func (n names) Problem(slug string) string { return cmp.Or(n.problems[slug], slug) }

func (n names) Has(slug string) bool { return n.problems[slug] != "" }

func (n names) Language(id string) string { return cmp.Or(n.languages[id], id) }
