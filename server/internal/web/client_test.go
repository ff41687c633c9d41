package web_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestMain(m *testing.M) {
	judgetest.Main(m, append(problems.All(), sitetest.Problems()...))
}

// person uses the pages as a browser without scripts would, but follows no redirect.
type person struct {
	t      *testing.T
	site   *sitetest.Site
	client *http.Client
	header http.Header
}

func visitor(t *testing.T, site *sitetest.Site) person {
	t.Helper()
	jar, err := cookiejar.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	return person{t: t, site: site, header: http.Header{}, client: &http.Client{
		Jar: jar, Transport: sitetest.Transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func enrol(t *testing.T, site *sitetest.Site, path, name string) person {
	t.Helper()
	p := visitor(t, site)
	p.post(path, "name", name, "password", sitetest.Password).is(http.StatusSeeOther)
	return p
}

func learner(t *testing.T, site *sitetest.Site, name string) person {
	t.Helper()
	return enrol(t, site, "/register", name)
}

func admin(t *testing.T, site *sitetest.Site) person {
	t.Helper()
	return enrol(t, site, site.SetupPath, "teacher")
}

func (p person) with(name, text string) person {
	p.header = p.header.Clone()
	p.header.Set(name, text)
	return p
}

func (p person) asScript() person { return p.with("Duipai-Fragment", "1") }

func (p person) send(method, path, body string) reply {
	p.t.Helper()
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.site.URL+path, strings.NewReader(body))
	if err != nil {
		p.t.Fatal(err)
	}
	request.Header = p.header.Clone()
	response, err := p.client.Do(request)
	if err != nil {
		p.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		p.t.Fatal(err)
	}
	return reply{t: p.t, request: method + " " + path, status: response.StatusCode, header: response.Header, body: string(text)}
}

func (p person) get(path string) reply { p.t.Helper(); return p.send(http.MethodGet, path, "") }

// post sends a form of names and values in turn.
func (p person) post(path string, fields ...string) reply {
	p.t.Helper()
	form := url.Values{}
	for i := 0; i+1 < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return p.with("Content-Type", "application/x-www-form-urlencoded").send(http.MethodPost, path, form.Encode())
}

// attempt runs or submits Python.
func (p person) attempt(action, slug, source string, inputs ...string) reply {
	p.t.Helper()
	body, err := json.Marshal(sitetest.Python(slug, source, inputs...))
	if err != nil {
		p.t.Fatal(err)
	}
	return p.asScript().with("Content-Type", "application/json").send(http.MethodPost, "/problems/"+slug+"/"+action, string(body))
}

// submit waits for the verdict, and returns the submission's path.
func (p person) submit(slug, source string) string {
	p.t.Helper()
	path := p.attempt("submit", slug, source).is(http.StatusAccepted).find(`(/submissions/\d+)`)
	p.get(path + "/events").shows(`"done":true`)
	return path
}

type reply struct {
	t             *testing.T
	request, body string
	status        int
	header        http.Header
}

func (r reply) check(holds bool, want ...any) reply {
	r.t.Helper()
	if !holds {
		r.t.Fatalf("%s: want %v; the reply is %d %v %s", r.request, want, r.status, r.header.Values("Location"), r.body)
	}
	return r
}

func (r reply) is(status int) reply { r.t.Helper(); return r.check(r.status == status, status) }

func (r reply) leadsTo(path string) {
	r.t.Helper()
	r.is(http.StatusSeeOther).check(r.header.Get("Location") == path, path)
}

func (r reply) shows(text string) reply {
	r.t.Helper()
	return r.check(strings.Contains(r.body, text), text)
}

func (r reply) hides(text string) reply {
	r.t.Helper()
	return r.check(!strings.Contains(r.body, text), "no", text)
}

func (r reply) find(pattern string) string {
	r.t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(r.body)
	r.check(match != nil, pattern)
	return match[1]
}
