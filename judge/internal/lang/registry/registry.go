// Package registry lists the languages.
package registry

import (
	"path/filepath"
	"strings"
	"sync"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/c"
	"github.com/duipai-oj/duipai/judge/internal/lang/cpp"
	"github.com/duipai-oj/duipai/judge/internal/lang/golang"
	"github.com/duipai-oj/duipai/judge/internal/lang/java"
	"github.com/duipai-oj/duipai/judge/internal/lang/javascript"
	"github.com/duipai-oj/duipai/judge/internal/lang/python"
	"github.com/duipai-oj/duipai/judge/internal/lang/rust"
)

// All returns every language, in the order in which they are shown.
func All() []lang.Language {
	return []lang.Language{
		python.Language(),
		cpp.Language(),
		java.Language(),
		javascript.Language(),
		golang.Language(),
		c.Language(),
		rust.Language(),
	}
}

// Find returns the language with an id.
func Find(id string) (lang.Language, bool) {
	for _, language := range All() {
		if language.ID == id {
			return language, true
		}
	}
	return lang.Language{}, false
}

var idByExtension = sync.OnceValue(func() map[string]string {
	ids := map[string]string{}
	for _, language := range All() {
		for _, extension := range append([]string{language.Extension}, language.OtherExtensions...) {
			ids[extension] = language.ID
		}
	}
	return ids
})

// OfFile returns the id of the language that a file name's extension stands for.
func OfFile(name string) (id string, ok bool) {
	id, ok = idByExtension()[strings.ToLower(filepath.Ext(name))]
	return id, ok
}
