package web_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestTheSiteFollowsItsClockPastMidnightIntoANewWeek(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	site.Execute(`INSERT OR REPLACE INTO settings VALUES ('time_zone', 'Asia/Shanghai')`)
	// It is the last second of Sunday, 6 April, in Shanghai.
	site.Clock.Set(time.Date(2031, 4, 6, 15, 59, 59, 0, time.UTC))
	mei := site.Learner("mei")
	mei.Await(mei.Submit(sitetest.Sum, sitetest.RightSum), "AC").Has("created_at", "2031-04-06T15:59:59Z")
	mei.Get("/daily").Shows("2031-04-06").Hides("2031-04-07")
	mei.Get("/leaderboard?period=week").Has("items.#", "1")

	site.Clock.Advance(time.Second)
	mei.Get("/daily").Shows("2031-04-07")
	mei.Get("/leaderboard?period=week").Has("items.#", "0")
	mei.Get("/leaderboard?period=month").Has("items.#", "1")
}

func TestAnExpiredSessionLeadsToTheSignInPage(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei := learner(t, site, "mei")
	site.Clock.Advance(29 * 24 * time.Hour)
	mei.get("/settings").is(http.StatusOK)
	site.Clock.Advance(24 * time.Hour)
	mei.get("/settings").leadsTo("/signin?next=%2Fsettings")
}
