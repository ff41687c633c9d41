package parts

import (
	"cmp"

	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// Names turns the ids in stored rows into what people read. A row may outlive
// its problem or language, and then keeps the id.
type Names struct {
	// title is nil on a page that names no problem.
	title     func(slug string) string
	languages map[string]string
}

// NamesOf knows the languages, and the problems that the viewer may see.
func NamesOf(r *kit.Request, problems *catalog.Service) (Names, error) {
	titleOf, err := problems.Titles(r.Ctx(), r.Viewer)
	all := LanguageNames(r, problems)
	all.title = func(slug string) string { return titleOf(slug).In(r.Locale.ID) }
	return all, err
}

// LanguageNames is NamesOf for a page that names no problem.
func LanguageNames(r *kit.Request, problems *catalog.Service) Names {
	all := Names{languages: map[string]string{}}
	for _, language := range problems.AllLanguages(r.Ctx()) {
		all.languages[language.ID] = language.Name
	}
	return all
}

// Problem is a problem's title.
func (n Names) Problem(slug string) string {
	if !n.Has(slug) {
		return slug
	}
	return n.title(slug)
}

// Has reports whether the viewer can open the problem.
func (n Names) Has(slug string) bool { return n.title != nil && n.title(slug) != "" }

// Language is a language's name.
func (n Names) Language(id string) string { return cmp.Or(n.languages[id], id) }
