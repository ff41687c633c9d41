package web

import "cmp"

// names turns the ids in stored rows into what people read. A row may outlive
// its problem or language, and then keeps the id.
type names struct {
	// title is nil on a page that names no problem.
	title     func(slug string) string
	languages map[string]string
}

func (p *pages) names(r *request) (names, error) {
	titleOf, err := p.Catalog.Titles(r.ctx(), r.viewer)
	all := p.languageNames(r)
	all.title = func(slug string) string { return titleOf(slug).In(r.locale.ID) }
	return all, err
}

// languageNames is names for a page that names no problem.
func (p *pages) languageNames(r *request) names {
	all := names{languages: map[string]string{}}
	for _, language := range p.Catalog.AllLanguages(r.ctx()) {
		all.languages[language.ID] = language.Name
	}
	return all
}

func (n names) Problem(slug string) string {
	if !n.Has(slug) {
		return slug
	}
	return n.title(slug)
}

func (n names) Has(slug string) bool { return n.title != nil && n.title(slug) != "" }

func (n names) Language(id string) string { return cmp.Or(n.languages[id], id) }
