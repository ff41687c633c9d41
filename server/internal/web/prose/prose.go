// Package prose renders Markdown, which may hold maths and raw HTML, as HTML that is safe within a page.
//
// Formulas are taken out before Markdown can change them, and put back as text after the
// HTML has been sanitised. The page's script typesets them.
package prose

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Renderer may be used from many goroutines.
type Renderer struct {
	converter goldmark.Markdown
	policy    func() *bluemonday.Policy
}

// New makes a Renderer.
func New() *Renderer {
	return &Renderer{
		converter: goldmark.New(
			goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.CJK),
			goldmark.WithRendererOptions(markdownhtml.WithUnsafe()),
		),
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
func (r *Renderer) Render(files, source string) (template.HTML, error) {
	source, found := extractFormulas(source)
	var converted bytes.Buffer
	if err := r.converter.Convert([]byte(source), &converted); err != nil {
		return "", fmt.Errorf("rendering Markdown: %w", err)
	}
	// Parsing closes what was left open, and drops an end tag that would close a part of the page.
	root := element(atom.Div)
	safe := r.policy().SanitizeReader(&converted)
	nodes, err := html.ParseFragment(safe, root)
	if err != nil {
		// It is nested beyond what the parser takes, so it is shown as it was written.
		nodes = []*html.Node{text(source)}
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
		node.DataAtom, node.Data, node.Attr = atom.A, "a", []html.Attribute{{Key: "href", Val: remote}, {Key: "rel", Val: "nofollow"}}
		node.AppendChild(text(cmp.Or(alt, remote)))
	}
}
