package contest_test

import (
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// sumBut77 is right until a test has -77.
const sumBut77 = "class Solution:\n    def sum(self, a, b):\n        return 0 if a == -77 else a + b\n"

func TestFinalResultsNeverChange(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, mei, idle := site.Admin("admin"), site.Learner("mei"), site.Learner("idle")
	cup := admin.NewContest(nil, Sum)
	for _, contestant := range []Client{mei, idle, site.Learner("barred")} {
		contestant.Do(cup, "/join")
	}
	sent := mei.SubmitIn(cup, Sum, sumBut77)
	mei.Await(sent, "AC")
	site.Disable("barred")
	admin.Do(cup, "/end")
	admin.Get(cup.At("/scoreboard")).Has("items.#", "2")
	results := func() (all string) {
		for _, part := range []string{"/scoreboard", "/export?format=csv", "/event-feed"} {
			all += admin.Get(cup.At(part)).Body
		}
		return all
	}
	final := results()
	unchangedBy := func(what string) {
		t.Helper()
		if now := results(); now != final {
			t.Fatalf("%s changed the results from\n%s\nto\n%s", what, final, now)
		}
	}
	rejudge := func(verdict string) {
		admin.Call("POST /problems/sum/rejudge", nil).Is(202)
		mei.Await(sent, verdict)
	}

	site.Clock.Advance(time.Hour)
	unchangedBy("an hour")
	idle.Do(cup, "/virtual")
	idle.Await(idle.SubmitIn(cup, Sum, RightSum), "AC")
	unchangedBy("a replay by one who had joined")
	rejudge("AC")
	unchangedBy("a rejudge of practice")
	admin.Call("POST /problems/sum/tests", Fields{"input": "-77\n6"}).Is(201)
	rejudge("WA")
	unchangedBy("a stronger test")
	site.Disable("mei")
	unchangedBy("disabling a contestant")
}

func TestARejudgeOfPracticeAndOneOfTheContestBothHappen(t *testing.T) {
	t.Parallel()
	for _, order := range [][2]string{
		{"/problems/sum/rejudge", "/contests/1/problems/sum/rejudge"},
		{"/contests/1/problems/sum/rejudge", "/problems/sum/rejudge"},
	} {
		site := Start(t)
		admin := site.Admin("admin")
		restartWith := func(workers int) {
			site.Stop()
			site = Start(t, func(c *server.Config) { c.DataDir, c.Workers = site.Config.DataDir, workers })
			admin.URL = site.URL
		}
		cup := admin.NewContest(nil, Sum)
		admin.Do(cup, "/join")
		sent := admin.SubmitIn(cup, Sum, sumBut77)
		admin.Await(sent, "AC")
		admin.Do(cup, "/end")
		admin.Call("POST /problems/sum/tests", Fields{"input": "-77\n6"}).Is(201)

		restartWith(0)
		site.Execute(`UPDATE contest_submissions SET verdict = 'TLE'`)
		for _, path := range order {
			admin.Call("POST "+path, nil).Is(202)
		}
		restartWith(1)
		admin.Await(sent, "WA")
		admin.Get(cup.At("/scoreboard")).Has("items.0.solved", "1")
	}
}
