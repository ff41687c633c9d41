// Package tex renders the TeX of problem statements as Markdown, with maths left between dollar signs.
// It knows the commands that statements use. Of any other it keeps the arguments, and reports the name.
package tex

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/duipai-oj/duipai/judge/pack/internal/markup"
)

const (
	maxDepth = 48
	// maxWork bounds the bytes that are read and written, macros' expansions included.
	maxWork = 8 << 20
)

// errRunaway means that macros, inclusions or braces nest or grow without end.
var errRunaway = errors.New("the TeX nests or expands without end")

// Surroundings give a document what lies outside it.
type Surroundings struct {
	// Image returns the Markdown that shows the file of an \includegraphics.
	Image func(name string) string
	// Input returns the text of a file that is included, or "".
	Input func(name string) string
	// Constants are the values of \constant.
	Constants map[string]string
}

// Document is a rendered statement.
type Document struct {
	// Title is plain text, from \problemname or the like.
	Title    string
	Markdown string
	// Unknown lists the commands and environments that were not rendered.
	Unknown []string
}

type converter struct {
	Surroundings
	macros  map[string]macro
	unknown map[string]bool
	title   string
	labels  map[string]label
	// captions counts figures and tables, and float is the kind that is being rendered.
	captions    map[string]int
	float       string
	depth, work int
	runaway     bool
}

// Convert renders a statement's body, or a whole document.
func Convert(source string, around Surroundings) (Document, error) {
	source = stripComments(source)
	c := &converter{Surroundings: around, macros: map[string]macro{}, unknown: map[string]bool{}, labels: findLabels(source), captions: map[string]int{}}
	markdown := c.render(source)
	if c.runaway {
		return Document{}, errRunaway
	}
	return Document{Title: c.title, Markdown: norm.NFC.String(markdown), Unknown: slices.Sorted(maps.Keys(c.unknown))}, nil
}

// enter accounts for work on source. If it returns true, the caller must leave afterwards.
func (c *converter) enter(source string) bool {
	c.work += len(source) + 16
	if c.runaway = c.runaway || c.work > maxWork || c.depth >= maxDepth; c.runaway {
		return false
	}
	c.depth++
	return true
}

func (c *converter) leave() { c.depth-- }

func (c *converter) render(source string) string {
	var w writer
	c.convert(&w, source)
	rendered := w.String()
	// Each list or quotation around it copies it, and indents every line.
	c.work += len(rendered)
	if c.work > maxWork {
		c.runaway = true
		return ""
	}
	return rendered
}

// line renders source where Markdown allows no line break.
func (c *converter) line(source string) string {
	w := writer{midLine: true}
	c.convert(&w, source)
	return strings.Join(strings.Fields(w.String()), " ")
}

// literal renders source as plain text.
func (c *converter) literal(source string) string {
	w := writer{plain: true}
	c.convert(&w, source)
	return norm.NFC.String(strings.Join(strings.Fields(w.String()), " "))
}

var (
	ligatures = strings.NewReplacer("---", "—", "--", "–", "``", "“", "''", "”", "`", "‘", "<<", "«", ">>", "»", "~", "\u00a0")
	blankLine = regexp.MustCompile(`\n[ \t]*\n`)
)

func (c *converter) convert(w *writer, source string) {
	if !c.enter(source) {
		return
	}
	defer c.leave()
	for s := (&scanner{source}); s.rest != "" && !c.runaway; {
		switch s.rest[0] {
		case ' ', '\t', '\n':
			if blankLine.MatchString(s.run(" \t\n")) {
				w.paragraph()
			} else {
				w.space()
			}
		case '{':
			c.convert(w, s.argument())
		case '}':
			s.next(1)
		case '$':
			if s.take("$$") {
				c.maths(w, s.until("$$"), true)
			} else {
				s.next(1)
				c.maths(w, s.until("$"), false)
			}
		case '\\':
			c.command(w, s, s.command())
		default:
			end := strings.IndexAny(s.rest, " \t\n{}$\\")
			if end < 0 {
				end = len(s.rest)
			}
			if word := s.next(end); w.typewriter {
				w.text(strings.ReplaceAll(word, "~", " "))
			} else {
				w.text(ligatures.Replace(word))
			}
		}
	}
}

// writer gathers Markdown, holding back space until it knows what follows.
type writer struct {
	strings.Builder
	// plain writes text with no markup, and typewriter with no ligatures.
	plain, typewriter bool
	// midLine says that the first text does not start a line.
	midLine bool
	gap     string
	// spaced says that space came before any text.
	spaced bool
}

func (w *writer) space() {
	w.gap = cmp.Or(w.gap, " ")
}

func (w *writer) paragraph() { w.gap = "\n\n" }

func (w *writer) lineBreak() {
	if w.plain {
		w.space()
	} else if w.gap != "\n\n" {
		w.gap = "<br>\n"
	}
}

func (w *writer) raw(markdown string) {
	if markdown == "" {
		return
	}
	switch {
	case w.Len() == 0:
		w.spaced = w.gap != ""
	case w.gap == "" && !w.plain && strings.ContainsRune("$`*", rune(markdown[0])) && w.String()[w.Len()-1] == markdown[0]:
		// Two spans that touch would read as one longer delimiter.
		w.WriteString("\u200b")
	default:
		w.WriteString(w.gap)
	}
	w.WriteString(markdown)
	w.gap = ""
}

func (w *writer) text(text string) {
	if !w.plain {
		text = markup.Escape(text)
		if w.Len() == 0 && !w.midLine || strings.HasSuffix(w.gap, "\n") {
			text = markup.Line(text)
		}
	}
	w.raw(text)
}

func (w *writer) block(markdown string) {
	w.paragraph()
	w.raw(markdown)
	w.paragraph()
}

// span writes inner, dressed, with the space at its ends moved outside.
func (w *writer) span(inner *writer, dress func(string) string) {
	if inner.spaced {
		w.space()
	}
	if content := inner.String(); content != "" {
		w.raw(dress(content))
	}
	if inner.gap != "" {
		w.gap = inner.gap
	}
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}
