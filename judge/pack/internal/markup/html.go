package markup

import (
	"regexp"
	"slices"
	"strings"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"github.com/duipai-oj/duipai/judge/markdown"
)

var (
	// The search for \] or \) stops at the next opening, or each one left open would have it read all the rest.
	maths = regexp.MustCompile(`(?s)\$\$\$(.+?)\$\$\$|\$\$(.+?)\$\$|` +
		`\\\[((?:[^\\]|\\[^\[])+?)\\\]|\\\(((?:[^\\]|\\[^(])+?)\\\)|\$([^$\n]+)\$`)
	spaces = regexp.MustCompile(`[ \t\r\n]+`)

	// Markdown is parsed between the tags of a structure only if blank lines set them apart.
	structures = strings.Fields("ul ol li dl dt dd table thead tbody tfoot tr td th caption blockquote center hr details summary")
	paragraphs = strings.Fields("p div section article figure figcaption")

	policy = func() *bluemonday.Policy {
		p := bluemonday.UGCPolicy()
		p.AllowElements("center", "kbd")
		p.RequireNoFollowOnLinks(false)
		return p
	}()
)

// FromHTML sanitises HTML and recasts it as Markdown, so that its maths is rendered and it is easy to edit.
//
// Real FPS statements defeat both of the shorter ways. The library html-to-markdown knows no TeX, so it escapes the
// *, _ and \ within formulas, as in the format's sample fps-bas-3001-3482.xml; it also makes 109 of 10<sup>9</sup>.
// HTML that is only sanitised is still read as Markdown, where an indented line after a blank one is a block of code.
func FromHTML(source string) string {
	var blocks []string
	var line strings.Builder
	heading, inPre := "", false
	flush := func() {
		if content := strings.Trim(line.String(), " \u00a0"); content != "" && content != "<br>" {
			blocks = append(blocks, heading+Line(content))
		}
		line.Reset()
	}
	tokens := html.NewTokenizer(strings.NewReader(policy.Sanitize(spareComparisons(source))))
	for tokens.Next() != html.ErrorToken {
		token := tokens.Token()
		switch name := token.Data; {
		case token.Type == html.TextToken && inPre:
			line.WriteString(token.Data)
		case token.Type == html.TextToken:
			line.WriteString(prose(spaces.ReplaceAllString(token.Data, " ")))
		case name == "pre" && inPre:
			blocks, inPre = append(blocks, Fence(line.String())), false
			line.Reset()
		case inPre:
			if name == "br" {
				line.WriteByte('\n')
			}
		case name == "pre":
			flush()
			inPre = token.Type == html.StartTagToken
		case len(name) == 2 && name[0] == 'h' && name != "hr":
			flush()
			if heading = ""; token.Type == html.StartTagToken {
				heading = "### "
			}
		case slices.Contains(paragraphs, name):
			flush()
		case slices.Contains(structures, name):
			flush()
			blocks = append(blocks, spaces.ReplaceAllString(token.String(), " "))
		case name == "br":
			line.WriteString("<br>")
		case name != "span":
			line.WriteString(spaces.ReplaceAllString(token.String(), " "))
		}
	}
	if inPre {
		return Paragraphs(append(blocks, Fence(line.String()))...)
	}
	flush()
	return Paragraphs(blocks...)
}

// prose escapes all but the maths, which it puts between dollar signs.
func prose(content string) string {
	var out strings.Builder
	from := 0
	for _, m := range maths.FindAllStringSubmatchIndex(content, -1) {
		out.WriteString(Escape(content[from:m[0]]))
		for i, delimiter := range []string{"$", "$$", "$$", "$", "$"} {
			if start, end := m[2*i+2], m[2*i+3]; start >= 0 {
				out.WriteString(delimiter + Maths(content[start:end]) + delimiter)
			}
		}
		from = m[1]
	}
	return out.String() + Escape(content[from:])
}

var tagStart = regexp.MustCompile(`<([A-Za-z/!?])`)

// Maths puts a formula on one line, and parts "<" from a letter so that no reader can take it for a tag.
func Maths(formula string) string {
	return tagStart.ReplaceAllString(strings.TrimSpace(spaces.ReplaceAllString(formula, " ")), "< $1")
}

// spareComparisons keeps maths such as $a<b$ from being read as a tag. Dollar signs with an
// end tag between them are prices.
func spareComparisons(source string) string {
	return maths.ReplaceAllStringFunc(source, func(formula string) string {
		if strings.Contains(formula, "</") || strings.Contains(formula, "<br") {
			return formula
		}
		return tagStart.ReplaceAllString(formula, "< $1")
	})
}

// Sanitise cleans the raw HTML in Markdown, and leaves its code and comparisons such as $a<b$ alone.
func Sanitise(markdown string) string {
	markdown = outsideCode(markdown, spareComparisons)
	var out strings.Builder
	from := 0
	clean := func(start, stop int) {
		if start >= from {
			out.WriteString(markdown[from:start] + policy.Sanitize(markdown[start:stop]))
			from = stop
		}
	}
	walk(markdown, func(node ast.Node) {
		switch node := node.(type) {
		case *ast.RawHTML:
			clean(node.Segments.At(0).Start, node.Segments.At(node.Segments.Len()-1).Stop)
		case *ast.HTMLBlock:
			stop := node.Lines().At(node.Lines().Len() - 1).Stop
			if node.HasClosure() {
				stop = node.ClosureLine.Stop
			}
			clean(node.Lines().At(0).Start, stop)
		}
	})
	return out.String() + markdown[from:]
}

var code = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")

func outsideCode(markdown string, change func(string) string) string {
	var out strings.Builder
	from := 0
	for _, span := range code.FindAllStringIndex(markdown, -1) {
		out.WriteString(change(markdown[from:span[0]]) + markdown[span[0]:span[1]])
		from = span[1]
	}
	return out.String() + change(markdown[from:])
}

// walk passes over a text that is too costly to read. Pages show such a one as plain text.
func walk(source string, visit func(ast.Node)) {
	document, err := markdown.NewReader().Parse([]byte(source))
	if err != nil {
		return
	}
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			visit(node)
		}
		return ast.WalkContinue, nil
	})
}

var link = regexp.MustCompile(`(?i)(\]\(\s*)(<[^<>\n]+>|[^()\s]+)|(\b(?:src|href)\s*=\s*)("[^"]*"|'[^']*'|[^\s"'<>]+)`)

// Relink replaces the targets of the links and images in Markdown or HTML.
func Relink(source string, replace func(target string) string) string {
	return outsideCode(source, func(part string) string {
		return link.ReplaceAllStringFunc(part, func(whole string) string {
			m := link.FindStringSubmatch(whole)
			target := strings.Trim(m[2]+m[4], `<>"'`)
			switch replaced := replace(target); {
			case replaced == target:
				return whole
			case m[1] != "":
				return m[1] + replaced
			default:
				return m[3] + `"` + replaced + `"`
			}
		})
	})
}
