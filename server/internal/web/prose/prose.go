// Package prose renders Markdown, which may hold maths and raw HTML, as HTML that is safe within a page.
//
// Formulas are taken out before Markdown can change them, and put back as text after the
// HTML has been sanitised. The page's script typesets them.
package prose

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/duipai-oj/duipai/judge/markdown"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Renderer may be used from many goroutines.
type Renderer struct {
	locale string
	reader markdown.Reader
	policy func() *bluemonday.Policy
}

// New makes a Renderer for readers of a language.
func New(locale string) *Renderer {
	return &Renderer{
		locale: locale,
		reader: markdown.NewReader(),
		// Building the policy compiles many patterns, which need not delay the server's start.
		policy: sync.OnceValue(func() *bluemonday.Policy {
			policy := bluemonday.UGCPolicy()
			policy.AllowDataURIImages()
			policy.AllowAttrs("alt").OnElements("img")
			// The page's script colours a block of code by this class.
			policy.AllowAttrs("class").Matching(regexp.MustCompile(`^language-[\w+]+$`)).OnElements("code")
			policy.AllowElements("center", "kbd")
			return policy
		}),
	}
}

// Render resolves images and links by bare name within the folder at the address files.
// A text that would cost too much to format is shown as it was written, under the reason.
func (r *Renderer) Render(files, source string) (template.HTML, error) {
	rendered, err := r.format(files, source)
	if reason, costly := errors.AsType[phrase.Text](err); costly {
		return r.unformatted(source, reason), nil
	}
	return rendered, err
}

func (r *Renderer) unformatted(source string, reason phrase.Text) template.HTML {
	notice := phrase.New("This text is shown as it was typed, because %s.", "这段文字按原文显示，因为%s。", reason)
	shown := `<p class="notice warn">` + html.EscapeString(notice.In(r.locale)) + "</p>" +
		"<pre>\n" + html.EscapeString(source) + "</pre>"
	return template.HTML(shown) //nolint:gosec // Every part is escaped.
}

func (r *Renderer) format(files, source string) (template.HTML, error) {
	marked, found := extractFormulas(source)
	if len(found) > markdown.MaxParts {
		return "", markdown.TooManyParts()
	}
	converted, err := r.reader.HTML([]byte(marked))
	if err != nil {
		return "", err
	}
	safe := r.policy().SanitizeReader(converted).String()
	if err := checkCost(safe, found, markdown.MaxExpansion(len(source))); err != nil {
		return "", err
	}
	// Parsing closes what was left open, and drops an end tag that would close a part of the page.
	root := element(atom.Div)
	nodes, err := html.ParseFragment(strings.NewReader(safe), root)
	if err != nil {
		return "", phrase.New("its HTML is nested too deeply", "其中的 HTML 嵌套过深")
	}
	for _, node := range nodes {
		root.AppendChild(node)
	}
	for _, node := range slices.Collect(root.Descendants()) {
		if node.Type == html.TextNode {
			found.restore(node)
		} else {
			mend(node, files, found)
		}
	}
	var rendered strings.Builder
	for node := range root.ChildNodes() {
		if err := html.Render(&rendered, node); err != nil {
			return "", fmt.Errorf("rendering Markdown: %w", err)
		}
	}
	return template.HTML(rendered.String()), nil //nolint:gosec // It has been sanitised.
}

func element(tag atom.Atom, attributes ...html.Attribute) *html.Node {
	return &html.Node{Type: html.ElementNode, DataAtom: tag, Data: tag.String(), Attr: attributes}
}

func text(content string) *html.Node { return &html.Node{Type: html.TextNode, Data: content} }

func mend(node *html.Node, files string, found formulas) {
	// An id could stand in for one of the page's own.
	node.Attr = slices.DeleteFunc(node.Attr, func(a html.Attribute) bool { return a.Key == "id" })
	var alt, remote string
	for i := range node.Attr {
		a := &node.Attr[i]
		switch a.Key {
		case "alt", "title":
			a.Val = found.asWritten(a.Val)
			alt = cmp.Or(alt, a.Val)
		case "href", "src":
			address, err := url.Parse(a.Val)
			isImage := a.Key == "src"
			switch {
			case err != nil || address.Scheme == "data" && !isImage:
				a.Val = ""
			case address.Scheme == "" && address.Host == "":
				if isImage || address.Path != "" && !path.IsAbs(address.Path) {
					a.Val = (&url.URL{Path: files + path.Clean("/"+address.Path)}).String()
				}
			case isImage && address.Scheme != "data":
				remote = a.Val
			}
		}
	}
	// Fetching it would tell another host who reads the page, so it becomes a link.
	if remote != "" {
		node.DataAtom, node.Data = atom.A, "a"
		node.Attr = []html.Attribute{{Key: "href", Val: remote}, {Key: "rel", Val: "nofollow"}}
		node.AppendChild(text(cmp.Or(alt, remote)))
	}
}
