//go:build thorough

package server_test

import (
	"html"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

var (
	routeParameter = regexp.MustCompile(`:\w+`)
	localLink      = regexp.MustCompile(`<a [^>]*href="(/[^"#]*)`)
)

// routeOf prefers a word to a parameter, as the engine does. In sorted patterns the word comes later.
func routeOf(patterns []string, address string) string {
	path, _, _ := strings.Cut(address, "?")
	for _, pattern := range slices.Backward(patterns) {
		if fits, _ := filepath.Match(routeParameter.ReplaceAllString(pattern, "*"), path); fits {
			return pattern
		}
	}
	return ""
}

// findPages returns an address for each route that has a page for the browser's user, but for those in covered, to which it
// adds them. It follows the site's own links, and tries likely parameters where no link leads.
func (b browser) findPages(patterns []string, covered map[string]bool) (addresses []string) {
	b.t.Helper()
	cookies, err := chromedp.Call(b.ctx, network.GetCookies, network.GetCookiesParams{})
	b.must(err)
	links := slices.DeleteFunc(slices.Clone(patterns), routeParameter.MatchString)
	var guesses []string
	for _, slug := range []string{sitetest.Sum, sitetest.Largest, "twice", "valid-sudoku"} {
		for _, pattern := range patterns {
			guesses = append(guesses, routeParameter.ReplaceAllString(strings.ReplaceAll(pattern, ":slug", slug), "1"))
		}
	}
	tried := map[string]bool{}
	for len(links)+len(guesses) > 0 {
		if len(links) == 0 {
			links, guesses = []string{guesses[0]}, guesses[1:]
		}
		address, route := links[0], routeOf(patterns, links[0])
		if links = links[1:]; route == "" || covered[route] || tried[address] {
			continue
		}
		tried[address] = true
		markup := b.fetchPage(address, cookies.Cookies)
		if markup == "" {
			continue
		}
		covered[route], addresses = true, append(addresses, address)
		for _, link := range localLink.FindAllStringSubmatch(markup, -1) {
			links = append(links, html.UnescapeString(link[1]))
		}
	}
	return addresses
}

// fetchPage returns "" for a refusal, a redirect, a file or a fragment.
func (b browser) fetchPage(address string, cookies []*network.Cookie) string {
	b.t.Helper()
	request, err := http.NewRequestWithContext(b.t.Context(), http.MethodGet, b.site.URL+address, nil)
	b.must(err)
	for _, cookie := range cookies {
		request.AddCookie(&http.Cookie{Name: cookie.Name, Value: cookie.Value})
	}
	reply, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	b.must(err)
	defer func() { b.must(reply.Body.Close()) }()
	body, err := io.ReadAll(reply.Body)
	b.must(err)
	if reply.StatusCode >= http.StatusInternalServerError {
		b.t.Errorf("%s answers %s", address, reply.Status)
	}
	if reply.StatusCode != http.StatusOK || !strings.HasPrefix(string(body), "<!doctype html>") {
		return ""
	}
	return string(body)
}

// The pages come from the routes, so a new one is covered as soon as furnish gives it something to show.
func TestThoroughBrowserPagesAreAccessible(t *testing.T) {
	t.Parallel()
	in := beginInspection(t)
	patterns := server.PageRoutes(t)
	in.inspectAll("/", "/signin", "/register")
	covered := map[string]bool{"/signin": true, "/register": true}
	in.signIn("admin")
	in.inspectAll(in.findPages(patterns, covered)...)
	in.inspectAll("/problems/valid-sudoku", "/submissions/1", "/submissions/2")
	in.signIn("mei")
	in.inspectAll(in.findPages(patterns, covered)...)
	pageless := slices.DeleteFunc(patterns, func(p string) bool { return covered[p] })
	t.Logf("%d routes have a page, and these have none: %v", len(covered), pageless)
}
