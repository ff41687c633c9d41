package api_test

import (
	"io/fs"
	"testing"

	"github.com/duipai-oj/duipai/migrations"
	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestAnUpgradeScoresAnewWhatDisagreesWithItsVerdict(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, failing, right := site.Admin("admin"), site.Learner("failing"), site.Learner("right")
	draftTwice(admin)
	putSubtasks(admin, "small", "large")
	paste(admin, twice, "2", Fields{"group": "small"})
	paste(admin, twice, "500", Fields{"group": "large"})
	publish(admin, "1")
	practised := failing.Submit("twice", wrongOn(500))
	failing.Await(practised, "WA").Has("score", "30")
	cup := admin.NewContest(Fields{"rules": "ioi"}, "twice")
	failing.Do(cup, "/join")
	right.Do(cup, "/join")
	failed, solved := failing.SubmitIn(cup, "twice", wrongOn(500)), right.SubmitIn(cup, "twice", wrongOn(888))
	failing.Await(failed, "WA")
	right.Await(solved, "AC")
	admin.Change(cup, Fields{"ends_at": FromNow(0)})
	// None of them has met this test, and none is to.
	admin.Call("POST "+twice+"/tests", Fields{"input": "888"}).Is(201)

	site.Stop()
	site.Execute(`UPDATE judgements SET score = iif(verdict = 'AC', 30, 100), solved = FALSE;
		UPDATE contest_submissions SET subtasks = iif(verdict = 'AC', '[30, 0]', '[30, 70]');
		UPDATE contests SET released = TRUE; UPDATE judgements SET withheld = FALSE`)
	names, _ := fs.Glob(migrations.Files, "*_scores_anew.sql")
	upgrade, err := fs.ReadFile(migrations.Files, names[0])
	if err != nil {
		t.Fatal(err)
	}
	site.Execute(string(upgrade))
	again := Start(t, func(config *server.Config) { config.DataDir = site.Config.DataDir })
	admin.URL = again.URL

	admin.Await(practised, "WA").Has("score", "30")
	admin.Await(failed, "WA").Has("score", "30")
	admin.Await(solved, "AC").Has("score", "100").Has("solved", "true")
	admin.Get(cup.At("/scoreboard")).Has("items.0.user", "right").Has("items.0.score", "100").Has("items.1.score", "30")
	admin.Get("/audit").Shows("disagree; submissions: 3")
}
