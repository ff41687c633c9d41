package web_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// addSolvers makes users who have just solved Sum in no time.
func addSolvers(t *testing.T, site *sitetest.Site, count int) {
	t.Helper()
	db, err := store.Open(t.Context(), site.Config.DataDir)
	if err != nil {
		t.Fatal(err)
	}
	err = db.Write(t.Context(), func(tx store.Tx) (err error) {
		for i := range count {
			user := store.User{Name: fmt.Sprint("solver ", i), NameKey: fmt.Sprint("solver ", i)}
			err = errors.Join(err, tx.AddUser(&user))
			sent := store.Submission{UserID: user.ID, Problem: sitetest.Sum, Language: "python", CreatedAt: store.Now()}
			err = errors.Join(err, tx.AddSubmission(&sent))
			before, _, readErr := tx.Summary(sent.ID)
			err = errors.Join(err, readErr, tx.AddJudgement(before, 1, judge.Report{Verdict: judge.Accepted}))
		}
		return err
	})
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
}

func TestOwnRowIsOnEveryPageOfABoard(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	addSolvers(t, site, 60)
	mei, root := learner(t, site, "小 梅"), site.Admin("root")
	mei.submit(sitetest.Sum, sitetest.RightSum)
	for _, board := range []string{"/leaderboard", "/problems/sum/leaderboard"} {
		first := mei.get(board).shows(`<span class="rank">61</span>`).hides(`<span class="rank">51</span>`)
		mei.get(first.find(`class="board-jump" href="([^#]+)#rank-58"`)).shows(`<span class="rank">51</span>`).shows(`id="own"`).hides("board-jump")
		mei.get(first.find(`href="(/users/%[^"]+)"`)).shows("<dd>61</dd>").shows("1 submission in the past year")
		mei.get(board + "?cursor=5000").shows(`id="own"`).shows(`rel="prev"`)
		root.Get(board+"?limit=2&cursor=59").Has("items.1.user", "小 梅").Has("total", "61").Has("own", "null").Has("next", "null")
	}
	for _, bad := range []string{"/leaderboard?period=year", "/problems/sum/leaderboard?by=length", "/problems/sum/leaderboard?language=cobol"} {
		mei.get(bad).is(http.StatusUnprocessableEntity)
	}

	now := time.Now()
	root.Call("POST /contests", sitetest.Fields{
		"title": "Now", "rules": "icpc", "starts_at": now.Add(-time.Minute), "ends_at": now.Add(time.Hour), "problems": []string{sitetest.Sum},
	}).Is(http.StatusCreated)
	mei.get("/problems/sum/leaderboard").is(http.StatusOK)
	mei.post("/contests/1/join").is(http.StatusSeeOther)
	mei.get("/problems/sum/leaderboard").is(http.StatusForbidden).hides("solver 1")
	site.Visitor().Get("/problems/sum/leaderboard")
}

func TestALongCatalogueIsPagedAndHiddenProblemsShowNowhere(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t, func(c *server.Config) {
		for i := range 120 {
			p := sitetest.SumAs(fmt.Sprint("extra-", i))
			p.Package().Title, p.Package().Tags = phrase.Verbatim(fmt.Sprint("Extra ", i)), []string{"two-pointers"}
			c.Problems = append(c.Problems, p)
		}
	})
	root, mei := admin(t, site), learner(t, site, "mei")
	found := mei.asScript().get("/problems?cursor=100&q=" + url.QueryEscape("双指针")).shows("120 problems").shows(`/extra-100"`).hides(`/extra-99"`).hides(`rel="next"`)
	found.shows(`href="/problems?cursor=50&amp;q=%E5%8F%8C`)
	site.Visitor().Get("/problems?q=EXTRA+11&tag=two-pointers").Has("items.0.slug", "extra-11")
	mei.get("/random?difficulty=hard").leadsTo("/problems/largest")

	root.post("/lists/new", "title", "<b>Mine", "lines", "largest\r\nnothing").is(http.StatusUnprocessableEntity).shows("line 2").shows("largest\nnothing</textarea>")
	root.post("/lists/new", "title", "<b>Mine", "lines", "largest\r\nsum\r\n").leadsTo("/lists/b-mine")
	mei.post("/lists/b-mine/delete").is(http.StatusForbidden)
	mei.submit(sitetest.Largest, sitetest.RightLargest)
	mei.get("/lists/b-mine").shows("1 / 2").shows(`id="go-on" href="/problems/sum?list=b-mine"`).hides("<b>")
	mei.get("/users/mei").shows("Title of largest")

	root.post("/admin/problems/largest/hidden", "hidden", "true").is(http.StatusSeeOther)
	for _, path := range []string{"/", "/problems?difficulty=hard", "/lists", "/lists/b-mine", "/daily", "/users/mei", "/leaderboard?period=month"} {
		mei.get(path).is(http.StatusOK).hides("largest")
		mei.with("Accept-Language", "zh").get(path).is(http.StatusOK).hides("no value").hides("ZgotmplZ")
	}
	mei.get("/problems/largest/leaderboard").is(http.StatusNotFound)
	site.Visitor().Get("/users/mei").Has("solved", "0").Has("rank", "null")
}
