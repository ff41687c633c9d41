// Package registry lists the languages.
package registry

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/c"
	"github.com/duipai-oj/duipai/judge/internal/lang/cpp"
	"github.com/duipai-oj/duipai/judge/internal/lang/golang"
	"github.com/duipai-oj/duipai/judge/internal/lang/java"
	"github.com/duipai-oj/duipai/judge/internal/lang/javascript"
	"github.com/duipai-oj/duipai/judge/internal/lang/python"
	"github.com/duipai-oj/duipai/judge/internal/lang/rust"
)

// shipped has the languages in the order in which they are shown.
var shipped = sync.OnceValue(func() []lang.Language {
	return []lang.Language{
		python.Language(),
		cpp.Language(),
		java.Language(),
		javascript.Language(),
		golang.Language(),
		c.Language(),
		rust.Language(),
	}
})

// extended replaces shipped after a call of Add.
var extended atomic.Pointer[[]lang.Language]

// All returns every language. The list is shared, and must not be changed.
func All() []lang.Language {
	if all := extended.Load(); all != nil {
		return *all
	}
	return shipped()
}

// Add lists a language that is not shipped, for the whole process, until remove is called.
// Only a judge that is made afterwards can run it.
func Add(language lang.Language) (remove func()) {
	before := extended.Swap(new(slices.Concat(All(), []lang.Language{language})))
	return func() { extended.Store(before) }
}

// Find returns the language with an id.
func Find(id string) (lang.Language, bool) {
	return First(func(l lang.Language) bool { return l.ID == id })
}

// First returns the first language that matches.
func First(matches func(lang.Language) bool) (lang.Language, bool) {
	all := All()
	at := slices.IndexFunc(all, matches)
	if at < 0 {
		return lang.Language{}, false
	}
	return all[at], true
}

// OfFile returns the id of the language that a file name's extension stands for.
func OfFile(name string) (id string, ok bool) {
	extension := strings.ToLower(filepath.Ext(name))
	language, ok := First(func(l lang.Language) bool {
		return l.Extension == extension || slices.Contains(l.OtherExtensions, extension)
	})
	return language.ID, ok
}
