package web_test

import (
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const newcomerForm = "/signin/oidc/name?next=%2Fdaily"

// campus is a site with a provider.
type campus struct {
	*sitetest.Site
	provider *sitetest.Provider
	admin    sitetest.Client
}

func startCampus(t *testing.T, adjust ...func(*server.Config)) campus {
	t.Helper()
	site := sitetest.Start(t, adjust...)
	c := campus{site, sitetest.StartProvider(t), site.Admin("root")}
	c.admin.Put("/settings/oidc", c.provider.Settings(site))
	return c
}

// answerTo visits the provider, and returns the path to which it sends the browser back.
func (c campus) answerTo(p person, address string) string {
	p.t.Helper()
	p.site = &sitetest.Site{URL: c.provider.URL}
	return strings.TrimPrefix(p.get(strings.TrimPrefix(address, c.provider.URL)).is(http.StatusSeeOther).header.Get("Location"), c.URL)
}

func (c campus) setOut(p person) string {
	p.t.Helper()
	return c.answerTo(p, p.get("/signin/oidc?next=/daily").is(http.StatusSeeOther).header.Get("Location"))
}

func (c campus) signIn(p person, claims sitetest.Fields) reply {
	p.t.Helper()
	c.provider.Vouch(claims)
	return p.get(c.setOut(p))
}

func (c campus) setOutToLink(p person) string {
	p.t.Helper()
	return c.answerTo(p, strings.TrimPrefix(p.post("/settings/link").is(http.StatusOK).header.Get("Refresh"), "0; url="))
}

func TestAProviderNeverTakesOverByNameOrAddress(t *testing.T) {
	c := startCampus(t)
	claims := sitetest.Fields{"sub": "1", "preferred_username": "root", "email": "root@example.invalid"}
	first := visitor(t, c.Site)
	first.get("/signin").shows("Sign in with Campus")
	c.signIn(first, claims).leadsTo(newcomerForm)
	first.get("/admin").leadsTo("/signin?next=%2Fadmin")
	first.post(newcomerForm, "name", "ROOT").is(http.StatusConflict).shows(`value="ROOT"`)
	first.post(newcomerForm, "name", "小梅").leadsTo("/daily")

	again := visitor(t, c.Site)
	c.signIn(again, sitetest.Fields{"sub": "1", "email": "renamed@example.invalid"}).leadsTo("/daily")
	again.get("/settings").shows("小梅").shows("has no password")
	claims["sub"] = "2"
	c.signIn(visitor(t, c.Site), claims).leadsTo(newcomerForm)
	visitor(t, c.Site).post("/signin", "name", "小梅", "password", "").is(http.StatusUnprocessableEntity)

	again.post("/settings/unlink").is(http.StatusConflict)
	again.post("/settings/password", "password", sitetest.Password).leadsTo("/settings")
	again.post("/settings/password", "password", "another horse").is(http.StatusUnprocessableEntity)
	c.admin.Call("PATCH /users/小梅", sitetest.Fields{"disabled": true}).Is(http.StatusOK)
	c.signIn(visitor(t, c.Site), sitetest.Fields{"sub": "1"}).is(http.StatusForbidden).shows("disabled")

	c.provider = sitetest.StartProvider(t)
	c.admin.Put("/settings/oidc", c.provider.Settings(c.Site))
	c.signIn(visitor(t, c.Site), sitetest.Fields{"sub": "1"}).leadsTo(newcomerForm)
}

func TestLinkingAndClosedRegistration(t *testing.T) {
	c := startCampus(t)
	mei, arun, slow := learner(t, c.Site, "mei"), learner(t, c.Site, "arun"), visitor(t, c.Site)
	c.signIn(slow, sitetest.Fields{"sub": "slow"}).leadsTo(newcomerForm)
	c.admin.Call("PATCH /settings/site", sitetest.Fields{"registration_open": false}).Is(http.StatusOK)
	slow.post(newcomerForm, "name", "slow").is(http.StatusForbidden)
	claims := sitetest.Fields{"sub": "m", "email": "<b>@example.invalid"}
	c.signIn(visitor(t, c.Site), claims).is(http.StatusForbidden).shows("registration is closed")

	mei.get(c.setOutToLink(mei)).leadsTo("/settings")
	mei.get("/settings").shows("linked to &lt;b&gt;@example.invalid")
	arun.get(c.setOutToLink(arun)).is(http.StatusConflict)
	c.signIn(visitor(t, c.Site), claims).leadsTo("/daily")
	mei.post("/settings/unlink").leadsTo("/settings")

	// On a shared computer, the next user must not finish the last one's linking.
	answer := c.setOutToLink(mei)
	mei.post("/signout")
	mei.post("/signin", "name", "arun", "password", sitetest.Password).is(http.StatusSeeOther)
	mei.get(answer).is(http.StatusUnprocessableEntity)

	settings := c.provider.Settings(c.Site)
	settings["always_admits"], settings["client_secret"] = true, ""
	c.admin.Put("/settings/oidc", settings).Has("has_secret", "true")
	c.signIn(slow, claims).leadsTo(newcomerForm)
	slow.post(newcomerForm, "name", "slow").leadsTo("/daily")
}

func TestAnAnswerThatDoesNotHoldSignsNobodyIn(t *testing.T) {
	c := startCampus(t)
	p := visitor(t, c.Site)
	for name, wrong := range map[string]any{"nonce": "old", "aud": "another", "azp": "another", "iss": c.URL, "exp": 1, "sub": ""} {
		claims := sitetest.Fields{"sub": "1"}
		claims[name] = wrong
		c.signIn(p, claims).is(http.StatusForbidden)
	}
	c.provider.VouchWithAnotherKey(sitetest.Fields{"sub": "1"})
	p.get(c.setOut(p)).is(http.StatusForbidden).shows("could not be verified")

	c.provider.Vouch(sitetest.Fields{"sub": "1"})
	older, answer := c.setOut(p), c.setOut(p)
	_, state, _ := strings.Cut(answer, "&")
	olderCode, _, _ := strings.Cut(older, "&")
	visitor(t, c.Site).get(answer).is(http.StatusUnprocessableEntity).shows("start again")
	p.get(older).is(http.StatusUnprocessableEntity)
	p.get(olderCode + "&" + state).is(http.StatusForbidden).shows("invalid_grant")
	p.get("/signin/oidc/callback?error=access_denied&" + state).is(http.StatusForbidden).shows("access_denied")
	p.post(newcomerForm, "name", "early").is(http.StatusUnprocessableEntity)
	p.get(answer).leadsTo(newcomerForm)
	p.get(answer).is(http.StatusUnprocessableEntity)
}

func TestTheClientSecretIsNeverShown(t *testing.T) {
	const marker = sitetest.ClientSecret
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = log.Close() })
	c := startCampus(t, func(c *server.Config) {
		c.Logger = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	root := enrol(t, c.Site, "/signin", "root")
	save := func(issuer, secret string) reply {
		return root.post("/admin/site/oidc", "issuer", issuer, "client_id", sitetest.ClientID, "client_secret", secret, "site_url", c.URL+"/").hides(marker)
	}
	save("login.example.invalid", marker).is(http.StatusUnprocessableEntity).shows("must be an https address")
	save(c.provider.URL+"/elsewhere", marker).is(http.StatusUnprocessableEntity).shows("no OpenID Connect provider answers")
	save(" "+c.provider.URL+"/ ", marker+"-mistyped").leadsTo("/admin/site")
	c.signIn(visitor(t, c.Site), sitetest.Fields{"sub": "1"}).is(http.StatusForbidden).shows("invalid_client").hides(marker)
	root.get("/admin/site").shows("One is stored").hides(marker)
	c.admin.Get("/settings/oidc").Has("issuer", c.provider.URL).Hides(marker)
	c.admin.Get("/audit").Shows("set up sign-in").Hides(marker)

	save(sitetest.StartProvider(t).URL, "").leadsTo("/admin/site")
	c.admin.Get("/settings/oidc").Has("has_secret", "false")
	root.post("/admin/site/oidc/remove").leadsTo("/admin/site")
	visitor(t, c.Site).get("/signin/oidc").is(http.StatusNotFound)
	if logged, _ := os.ReadFile(log.Name()); !strings.Contains(string(logged), "/signin/oidc/callback") || strings.Contains(string(logged), marker) {
		t.Errorf("the log should tell of the requests, and not of the secret:\n%s", logged)
	}
}
