package server_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestBrowserLearnerKeepsAStreak(t *testing.T) {
	t.Parallel()
	// With one problem, that is the daily one on whichever day this runs.
	site := sitetest.Start(t, func(c *server.Config) { c.Problems = c.Problems[:1] })
	site.Admin("root").Call("POST /lists", sitetest.Fields{"title": sitetest.Fields{"en": "Warm-up"}, "lines": []string{sitetest.Sum}}).Is(201)
	b := browserOf(t, site, "/register", "mei")
	b.fill("[name=q]", "nothing")
	b.sees("#problem-list", "No problem matches")
	b.fill("[name=q]", " ＳＵＭ ")
	b.sees("#problem-list", "Title of sum", "1 problem")

	b.visit("/")
	b.sees("#streak", "0 days")
	b.sees(".study-card", "Warm-up", "0 / 1")
	b.follow("#daily .button")
	b.sees("#statement", "Title of sum")
	b.submit(sitetest.Sum, sitetest.RightSum, "Accepted")

	b.visit("/")
	b.sees("#streak", "1 day")
	b.sees(".daily-calendar td.done")
	b.sees(".study-card", "1 / 1", "Finished")
	b.visit("/problems/sum/leaderboard")
	b.follow(`.tabs a[href$="memory"]`)
	b.sees("#own", "mei", "iB")
	b.follow("#own a.title")
	b.sees("#solved", "Python")
	b.sees("#activity .activity-map .shade-1")
	b.sees("#recent", "Title of sum")
}

// Only a browser enforces the content security policy, which lets no form lead to the provider.
func TestBrowserLinksAndSignsInThroughAProvider(t *testing.T) {
	t.Parallel()
	site, provider := sitetest.Start(t), sitetest.StartProvider(t)
	site.Admin("root").Put("/settings/oidc", provider.Settings(site))
	provider.Vouch(sitetest.Fields{"sub": "7", "email": "mei@example.invalid"})
	// A browser objects to requests outside the site that it is opened for, and this one must reach the provider too.
	b := openBrowser(t, &sitetest.Site{URL: "http:/"})
	b.site = site
	b.visit("/register?next=/settings")
	b.enter("mei")
	b.click("#linking button")
	b.sees("#linking", "linked to mei@example.invalid")

	b.click("#account-menu")
	b.follow("#sign-out")
	b.visit("/signin?next=/lists")
	b.follow("#provider")
	b.sees("#account-menu", "mei")
	b.sees("h1", "Study lists")
}
