package server_test

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// secrets maps each to what it is.
type secrets map[string]string

// noter is a browser's transport, which notes every cookie and one-time parameter that passes, redirects included.
type noter struct{ seen secrets }

func (n noter) RoundTrip(r *http.Request) (*http.Response, error) {
	for _, name := range []string{"token", "code", "state", "nonce"} {
		if text := r.URL.Query().Get(name); text != "" {
			n.seen[text] = name + " of " + r.URL.Path
		}
	}
	for _, cookie := range r.Cookies() {
		if cookie.Name != "duipai_notice" {
			n.seen[cookie.Value] = cookie.Name
		}
	}
	return (&http.Transport{DisableKeepAlives: true}).RoundTrip(r)
}

// formFiller returns what opens a page or, given names and values, sends a form. It follows redirects.
func formFiller(t *testing.T, site *sitetest.Site, seen secrets) func(status int, path string, fields ...string) string {
	jar, _ := cookiejar.New(nil)
	client := http.Client{Jar: jar, Transport: noter{seen}}
	return func(status int, path string, fields ...string) string {
		t.Helper()
		method, form := http.MethodGet, url.Values{}
		for i := 0; i < len(fields); i += 2 {
			method, form[fields[i]] = http.MethodPost, fields[i+1:i+2]
		}
		request, _ := http.NewRequestWithContext(t.Context(), method, site.URL+path, strings.NewReader(form.Encode()))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		response, err := client.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		page, err := io.ReadAll(response.Body)
		if err != nil || response.StatusCode != status {
			t.Fatalf("%s %s gave %d (%v), want %d: %s", method, path, response.StatusCode, err, status, page)
		}
		return string(page)
	}
}

type sharedBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *sharedBuffer) Write(text []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(text)
}

func TestTheLogAndTheMetricsHoldNoSecret(t *testing.T) {
	t.Parallel()
	const password, mistyped, changed, unknownToken = "marker-first", "marker-mistyped", "marker-changed", "duipai_markerunknown"
	var log sharedBuffer
	site := sitetest.Start(t, func(c *server.Config) {
		c.Workers, c.Logger = 0, slog.New(slog.NewJSONHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	seen := secrets{password: "password", mistyped: "wrong password", changed: "new password", unknownToken: "wrong token", sitetest.ClientSecret: "client secret"}

	owner, admin := formFiller(t, site, seen), site.Visitor()
	owner(200, site.SetupPath)
	owner(200, site.SetupPath, "name", "owner", "password", password)
	owner(404, site.SetupPath)
	owner(200, "/signout", "next", "/")
	owner(422, "/signin", "name", "owner", "password", mistyped)
	owner(422, "/signin", "name", password, "password", "owner") // typed into the wrong fields
	owner(200, "/signin", "name", "owner", "password", password)
	owner(200, "/settings/password", "current_password", password, "password", changed)
	admin.Token = unknownToken
	admin.Call("GET /me", nil).Is(401)
	admin.Token = regexp.MustCompile(`duipai_[a-z0-9]{52}`).FindString(owner(200, "/settings/tokens", "label", "laptop"))
	seen[admin.Token] = "API token"

	provider, student := sitetest.StartProvider(t), formFiller(t, site, seen)
	provider.Vouch(sitetest.Fields{"sub": "1", "preferred_username": "student"})
	settings := provider.Settings(site)
	settings["client_secret"] = mistyped
	admin.Put("/settings/oidc", settings)
	student(403, "/signin/oidc")
	admin.Put("/settings/oidc", provider.Settings(site))
	student(200, "/signin/oidc")
	student(200, "/signin/oidc/name", "name", "student")

	class := admin.Call("POST /classes", sitetest.Fields{"name": "Algorithms"}).Is(201).At("id")
	code := admin.Call("POST /classes/"+class+"/code", nil).Is(200).At("code")
	student(200, "/classes/join?code="+url.QueryEscape(code))
	student(200, "/classes/join", "code", code)
	admin.Get("/classes/"+class).Has("students", "1")

	metrics := admin.Get("/metrics").Body
	site.Stop()
	kinds := map[string]bool{}
	for secret, kind := range seen {
		if kinds[kind] = true; strings.Contains(log.String()+metrics, secret) {
			t.Errorf("the %s is in the log or the metrics:\n%s", kind, log.String())
		}
	}
	// The search means something only if these were noted, and their requests logged.
	for _, kind := range []string{"duipai_session", "token of /setup", "code of " + setting.CallbackPath, "state of " + setting.CallbackPath, "code of /classes/join"} {
		if _, path, _ := strings.Cut(kind, " of "); !kinds[kind] || !strings.Contains(log.String(), `"path":"`+path) {
			t.Errorf("no %s was seen, or its request is not in the log", kind)
		}
	}
}
