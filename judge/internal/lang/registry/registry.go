// Package registry lists the languages.
package registry

import (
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
