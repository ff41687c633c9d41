package judge

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
)

// Editing is what the browser needs to colour and complete a language.
type Editing struct {
	ID string `json:"id"`
	// Aliases is a pattern of the other names that a block of code may give it.
	Aliases  string `json:"aliases,omitempty"`
	Keywords string `json:"keywords"`
	lang.Editor
}

// Editings has one for each known language.
func Editings() []Editing {
	var all []Editing
	for _, l := range registry.All() {
		editing := Editing{ID: l.ID, Keywords: strings.Join(l.Lexicon.Keywords(), " "), Editor: l.Editor}
		if l.Aliases != nil {
			editing.Aliases = l.Aliases.String()
		}
		all = append(all, editing)
	}
	return all
}
