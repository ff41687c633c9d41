package problem

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"
)

// Statement returns the Markdown that sets the task, in "en" or "zh". The
// title, examples and constraints are not part of it.
func (p *Problem) Statement(locale string) (string, error) {
	// A problem written in one language is shown in it to everyone.
	if text := cmp.Or(p.Statements.In(locale), p.Statements.Zh); text != "" || p.Files == nil {
		return text, nil
	}
	text, err := fs.ReadFile(p.Files, inLocale("statement", locale))
	if err != nil {
		return "", fmt.Errorf("reading the statement of %s: %w", p.Slug, err)
	}
	return string(text), nil
}

func inLocale(document, locale string) string {
	if strings.HasPrefix(locale, "zh") {
		return document + ".zh.md"
	}
	return document + ".en.md"
}
