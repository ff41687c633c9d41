package prose

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A formula's number stands between these private-use characters, which Markdown treats as letters.
const (
	markStart = "\ue000"
	markEnd   = "\ue001"
)

// maxSpanBytes bounds the search for a closing delimiter, which keeps the whole scan linear.
const maxSpanBytes = 8 << 10

var (
	entity = regexp.MustCompile(`&#?\w+;`)
	// boundary is what no formula crosses: code, a paragraph's end, or an end tag.
	boundary = regexp.MustCompile("`|\n[ \t\r]*\n|</[a-zA-Z]+>")
)

type formula struct {
	written, tex string
	display      bool
}

type formulas []formula

// extractFormulas leaves a mark in the place of each.
func extractFormulas(source string) (string, formulas) {
	var marked strings.Builder
	var found formulas
	for rest := strings.NewReplacer(markStart, "", markEnd, "").Replace(source); rest != ""; {
		length := 1
		switch rest[0] {
		case '`':
			length = codeLength(rest)
		case '$', '\\':
			if f, ok := formulaAt(rest); ok {
				marked.WriteString(markStart + strconv.Itoa(len(found)) + markEnd)
				found, rest = append(found, f), rest[len(f.written):]
				continue
			}
			if rest[0] == '\\' {
				length = min(2, len(rest))
			}
		}
		marked.WriteString(rest[:length])
		rest = rest[length:]
	}
	return marked.String(), found
}

func near(text string) string { return text[:min(len(text), maxSpanBytes)] }

// codeLength measures the code span or fenced block that text starts with, or only its backquotes if it is not closed.
func codeLength(text string) int {
	fence := len(text) - len(strings.TrimLeft(text, "`"))
	inner, _, closed := strings.Cut(near(text[fence:]), text[:fence])
	if !closed || fence < 3 && strings.Contains(inner, "\n\n") {
		return fence
	}
	return 2*fence + len(inner)
}

func formulaAt(text string) (formula, bool) {
	// Polygon's statements have three dollar signs where others have one.
	for _, pair := range [][2]string{{`\(`, `\)`}, {"$$$", "$$$"}, {"$$", "$$"}, {"$", "$"}} {
		rest, opened := strings.CutPrefix(text, pair[0])
		if !opened {
			continue
		}
		end := closingIndex(near(rest), pair[0], pair[1])
		if end < 0 {
			break
		}
		tex, after := rest[:end], rest[end+len(pair[1]):]
		if strings.TrimSpace(tex) == "" || boundary.MatchString(tex) || pair[0] == "$" && isPrice(tex, after) {
			break
		}
		// Imported HTML writes < as an entity, in its formulas too.
		return formula{
			written: pair[0] + tex + pair[1], tex: entity.ReplaceAllStringFunc(tex, html.UnescapeString),
			display: pair[0] == "$$",
		}, true
	}
	return formula{}, false
}

// closingIndex gives up at the next opening, so that no stretch is searched twice.
func closingIndex(text, opening, closing string) int {
	for at := 0; at < len(text); at++ {
		if strings.HasPrefix(text[at:], closing) {
			return at
		}
		if strings.HasPrefix(text[at:], opening) {
			break
		}
		if text[at] == '\\' {
			at++
		}
	}
	return -1
}

// isPrice tells "$5 or $6", and "$5, or $n$", from a formula.
func isPrice(between, after string) bool {
	if strings.ContainsAny(between, `\^{`) {
		return false
	}
	isSpace := func(b byte) bool { return b == ' ' || b == '\t' || b == '\n' }
	return after != "" && unicode.IsDigit(rune(after[0])) || isSpace(between[0]) != isSpace(between[len(between)-1])
}

// split calls each with every stretch of text, and the formula after it if there is one.
func (all formulas) split(marked string, each func(before string, f *formula)) {
	for marked != "" {
		before, rest, _ := strings.Cut(marked, markStart)
		digits, after, _ := strings.Cut(rest, markEnd)
		if number, err := strconv.Atoi(digits); err == nil && number >= 0 && number < len(all) {
			each(before, &all[number])
		} else {
			each(before+digits, nil)
		}
		marked = after
	}
}

// lengthIn is the bytes of the formulas that a text has marks for.
func (all formulas) lengthIn(marked string) int {
	length := 0
	all.split(marked, func(_ string, f *formula) {
		if f != nil {
			length += len(f.written)
		}
	})
	return length
}

func (all formulas) asWritten(marked string) string {
	var whole strings.Builder
	all.split(marked, func(before string, f *formula) {
		if whole.WriteString(before); f != nil {
			whole.WriteString(f.written)
		}
	})
	return whole.String()
}

// restore puts the formulas back into a text node. In code they were none.
func (all formulas) restore(node *html.Node) {
	if !strings.Contains(node.Data, markStart) {
		return
	}
	for outer := range node.Ancestors() {
		if outer.DataAtom == atom.Code || outer.DataAtom == atom.Pre {
			node.Data = all.asWritten(node.Data)
			return
		}
	}
	all.split(node.Data, func(before string, f *formula) {
		if node.Parent.InsertBefore(text(before), node); f == nil {
			return
		}
		class := "math"
		if f.display {
			class = "math display"
		}
		span := element(atom.Span, html.Attribute{Key: "class", Val: class})
		span.AppendChild(text(f.tex))
		node.Parent.InsertBefore(span, node)
	})
	node.Parent.RemoveChild(node)
}
