package server_test

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/api"
	"github.com/duipai-oj/duipai/server/internal/site"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/web"
)

// walker is one person, who has both a token for the API and a session for the pages.
type walker struct {
	sitetest.Client
	name, cookie string
}

func signedInWalker(t *testing.T, client sitetest.Client, name string) walker {
	t.Helper()
	form := url.Values{"name": {name}, "password": {sitetest.Password}}
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, client.URL+"/signin", strings.NewReader(form.Encode()))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	var cookies []string
	for _, cookie := range response.Cookies() {
		cookies = append(cookies, cookie.Name+"="+cookie.Value)
	}
	w := walker{Client: client, name: name, cookie: strings.Join(cookies, "; ")}
	if !strings.Contains(w.take(step{method: http.MethodGet, address: "/settings"}), "/signout") {
		t.Fatalf("%s could not sign in", name)
	}
	return w
}

// step is one request of a walk. asScript asks for a part of a page.
type step struct {
	method, address, body string
	asScript              bool
}

func (s step) String() string {
	return fmt.Sprintf("%s %s %s (as a script: %t)", s.method, s.address, s.body, s.asScript)
}

// take returns the reply as text, after any redirects.
func (w walker) take(s step) string {
	w.T.Helper()
	request, err := http.NewRequestWithContext(w.T.Context(), s.method, w.URL+s.address, strings.NewReader(s.body))
	if err != nil {
		w.T.Fatal(err)
	}
	request.Header.Set("Cookie", w.cookie)
	if s.body != "" && !strings.HasPrefix(s.body, "{") {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	if s.asScript {
		request.Header.Set("Duipai-Fragment", "1")
	}
	reply := w.Send(request)
	return fmt.Sprintln(reply.Status, reply.Header.Get("Location"), reply.Header.Get("Content-Disposition")) + reply.Body
}

// terrain is what a walk fills the routes with.
type terrain struct {
	slugs, users []string
	submissions  int
	// bodies gives what is sent to each route that changes something. Without it, a walk only reads.
	bodies func(slug string) []string
}

var (
	// changingPart matches the routes that would make the walker someone else.
	changingPart = regexp.MustCompile(`^/signout$|/contests/:id/join$|/leave$`)
	anyParameter = regexp.MustCompile(`[:*]\w+`)
)

// steps has every route of the pages and the API, so that a new one is walked without being named.
func (g terrain) steps(t *testing.T) (steps []step) {
	t.Helper()
	gin.SetMode(gin.ReleaseMode)
	engine := gin.New()
	api.Mount(engine, site.Rules{})
	if err := web.Mount(engine, site.Rules{}); err != nil {
		t.Fatal(err)
	}
	for _, route := range engine.Routes() {
		changesPart := changingPart.MatchString(route.Path)
		if route.Method == http.MethodHead || changesPart || (route.Method != http.MethodGet && g.bodies == nil) {
			continue
		}
		for _, slug := range g.slugs {
			for _, path := range g.fill(route.Path, slug) {
				steps = append(steps, g.ways(route, path, slug)...)
			}
		}
	}
	slices.SortFunc(steps, func(a, b step) int { return strings.Compare(a.String(), b.String()) })
	return slices.Compact(steps)
}

func (g terrain) fill(pattern, slug string) []string {
	parameter := anyParameter.FindString(pattern)
	values := []string{"1"}
	switch {
	case parameter == "":
		return []string{pattern}
	case parameter == ":slug":
		values = []string{slug}
	case parameter == "*name":
		values = []string{editorialFile, statementFile}
	case strings.Contains(pattern, "/users/"+parameter):
		values = g.users
	case strings.Contains(pattern, "/submissions/"+parameter) || strings.Contains(pattern, "/shared/"+parameter):
		for id := 2; id <= g.submissions; id++ {
			values = append(values, fmt.Sprint(id))
		}
	}
	var paths []string
	for _, value := range values {
		paths = append(paths, g.fill(strings.Replace(pattern, parameter, value, 1), slug)...)
	}
	return paths
}

func (g terrain) ways(route gin.RouteInfo, path, slug string) (steps []step) {
	if route.Method != http.MethodGet {
		for _, body := range g.bodies(slug) {
			steps = append(steps, step{method: route.Method, address: path, body: body, asScript: true})
		}
		return steps
	}
	queries := []string{"", "?of=everyone&everyone=true&view=unfrozen&watch=unfrozen&name=secret/1&q=mark"}
	if !strings.Contains(route.Path, "/submissions/") {
		queries = append(queries, "?problem="+slug)
	}
	if strings.Contains(route.Path, "/attachment") {
		queries = append(queries, "?name="+editorialFile, "?name="+statementFile)
	}
	for id := 1; id <= g.submissions && strings.HasSuffix(route.Path, "/problems/:slug") && !api.Owns(path); id++ {
		queries = append(queries, fmt.Sprint("?hint=9&submission=", id))
	}
	if strings.Contains(route.Path, "/submissions/") && !api.Owns(path) {
		steps = append(steps, step{method: route.Method, address: path + "?hint=9", asScript: true})
	}
	for _, query := range queries {
		steps = append(steps, step{method: route.Method, address: path + query})
	}
	if !api.Owns(path) {
		steps = append(steps, step{method: route.Method, address: path, asScript: true})
	}
	return steps
}
