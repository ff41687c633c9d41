package contest_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestMain(m *testing.M) {
	judgetest.Main(m, Problems())
}

func eventually(t *testing.T, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain")
		}
	}
}

func TestAnICPCContestFromStartToPractice(t *testing.T) {
	t.Parallel()
	site := Start(t)
	teacher, mei, arun, late := site.Teacher("teacher"), site.Learner("mei"), site.Learner("arun"), site.Learner("late")
	cup := teacher.NewContest(Fields{"starts_at": FromNow(time.Hour)}, Sum, Largest)
	board := cup.At("/scoreboard")
	teacher.Get(string(cup)).Has("problems.1.label", "B").Shows("A, B: the tests and solutions of a built-in problem are public")
	mei.Do(cup, "/join")
	mei.Do(cup, "/join")
	mei.Get(string(cup)).Has("phase", "upcoming").Has("problems.#", "0").Hides("warnings")
	mei.Get(board).Has("items.0.problems.#", "0")
	for _, slug := range []string{Sum, BrokenChecker} {
		mei.Call("POST /submissions", PythonIn(cup, slug, RightSum)).Is(409).Shows("has not started")
	}

	teacher.Change(cup, Fields{"starts_at": FromNow(-30 * time.Minute)})
	arun.Call("POST /submissions", PythonIn(cup, Sum, RightSum)).Is(403).Shows("join")
	arun.Do(cup, "/join")
	arun.Call("POST "+cup.At("/leave"), nil).Is(409)
	mei.Call("POST /submissions", PythonIn(cup, BrokenChecker, RightSum)).Is(422).Shows("no problem")
	mei.Call("POST /submissions", Python(Sum, RightSum)).Is(409).Shows("you are competing")
	wrong := mei.SubmitIn(cup, Sum, WrongSum)
	mei.Await(wrong, "WA").Has("failure.origin", "example").Has("contest", "1")
	mei.Call("GET "+wrong+"/counterexample?wait=30s", nil).Is(404).Shows("you are competing")
	mei.Await(mei.SubmitIn(cup, Sum, "def ("), "CE")
	right := mei.SubmitIn(cup, Sum, RightSum)
	sentAt, _ := time.Parse(time.RFC3339, mei.Await(right, "AC").At("created_at"))
	startedAt, _ := time.Parse(time.RFC3339, mei.Get(string(cup)).At("starts_at"))
	site.Visitor().Get(board).Has("items.0.user", "mei").Has("items.0.penalty", fmt.Sprint(int(sentAt.Sub(startedAt).Minutes())+20)).
		Has("items.0.problems.0.first", "true").Has("items.1.rank", "2")

	// Everyone meets the same tests: in practice this fails a fresh one.
	teacher.Change(cup, Fields{"freezes_at": FromNow(0)})
	frozen := arun.SubmitIn(cup, Largest, LargestOfThree)
	arun.Await(frozen, "AC")
	arun.Call("GET "+frozen+"/growth", nil).Is(404).Shows("you are competing")
	late.Await(late.Submit(Largest, LargestOfThree), "WA").Has("failure.origin", "fresh")
	mei.Call("GET "+frozen, nil).Is(404)
	teacher.Get(frozen).Shows("def largest")
	mei.Get(board).Has("items.1.solved", "0").Has("items.1.problems.1.pending", "1")
	teacher.Get(board+"/unfrozen").Has("items.0.user", "arun")
	teacher.Call("POST "+cup.At("/thaw"), nil).Is(409)
	teacher.Call("GET "+cup.At("/event-feed"), nil).Is(409)

	teacher.Do(cup, "/end")
	mei.Call("POST /submissions", PythonIn(cup, Sum, RightSum)).Is(409).Shows("has ended")
	late.Call("POST "+cup.At("/virtual"), nil).Is(409)
	mei.Get("/leaderboard").Has("items.#", "0")
	checkFeed(t, teacher.Get(cup.At("/event-feed")))

	teacher.Do(cup, "/thaw")
	mei.Get(board).Has("items.0.user", "arun")
	mei.Get("/leaderboard").Has("items.#", "2")
	mei.Get(frozen).Has("verdict", "AC")
	mei.Get(wrong + "/counterexample?wait=60s")

	// Reopening withholds the results again.
	teacher.Change(cup, Fields{"ends_at": FromNow(time.Hour), "freezes_at": nil}).Has("released", "false")
	mei.Get("/leaderboard").Has("items.#", "0")
	teacher.Do(cup, "/end")

	mei.Call("POST "+cup.At("/virtual"), nil).Is(409).Shows("already")
	late.Do(cup, "/virtual")
	late.Call("POST /runs", PythonIn(cup, Sum, WrongSum, "40\n2")).Is(200).Has("cases.0.unchecked", "true")
	mei.Call("POST /runs", Python(Sum, WrongSum, "40\n2")).Is(200).Has("cases.0.expected", "42")
	late.Await(late.SubmitIn(cup, Sum, RightSum), "AC")
	late.Get(board).Has("items.0.user", "late").Has("items.0.virtual", "true").Has("items.1.solved", "0")
	mei.Get(board).Hides("late")
	teacher.Call("PATCH "+string(cup), Fields{"ends_at": FromNow(time.Hour)}).Is(409).Shows("virtually")
	late.Do(cup, "/virtual/end")
	late.Get(board).Has("items.1.solved", "1")

	teacher.Call("DELETE "+string(cup), nil).Is(204)
	mei.Call("GET "+board, nil).Is(404)
	mei.Get(right).Has("contest", "null").Has("verdict", "AC")
}

// checkFeed reads the feed as the resolver does: each reference must be to an object that has come already.
func checkFeed(t *testing.T, feed Reply) {
	t.Helper()
	seen, counts, last := map[string]bool{}, map[string]int{}, ""
	for line := range strings.Lines(feed.Body) {
		var event struct {
			Type string
			ID   *string
			Data Fields
		}
		if err := json.Unmarshal([]byte(line), &event); err != nil || (event.ID == nil) != (event.Type == "contest" || event.Type == "state") {
			t.Fatalf("%s: %v", line, err)
		}
		for field, target := range event.Data {
			if kind, refers := strings.CutSuffix(field, "_id"); refers && !seen[fmt.Sprint(strings.ReplaceAll(kind, "_", "-"), "s ", target)] {
				t.Errorf("%s: %s has not come", line, field)
			}
		}
		seen[fmt.Sprint(event.Type, " ", event.Data["id"])], last = true, line
		counts[event.Type]++
	}
	feed.Shows(`"penalty_time":20`, `"scoreboard_type":"pass-fail"`, `"contest_time":"0:3`, `"id":"RTE"`, `"id":"CE","name":"Compile Error","penalty":false`)
	if counts["teams"] != 2 || counts["submissions"] != 4 || counts["judgements"] != 4 || feed.Header.Get("Content-Type") != "application/x-ndjson" ||
		!strings.Contains(last, `"finalized":"2`) || !strings.Contains(last, `"thawed":null`) {
		t.Errorf("the feed has %v, the headers %v, and ends with %s", counts, feed.Header, last)
	}
}

func TestResultsCountByTheTimeOfSubmissionAndAreReleasedByTheClock(t *testing.T) {
	t.Parallel()
	idle := Start(t, func(c *server.Config) { c.Workers = 0 })
	admin, mei := idle.Admin("admin"), idle.Learner("mei")
	cup := admin.NewContest(nil, Sum)
	mei.Do(cup, "/join")
	sent := mei.SubmitIn(cup, Sum, RightSum)
	idle.Clock.Advance(2 * time.Hour)
	eventually(t, func() bool { return mei.Get(string(cup)).At("released") == "true" })
	mei.Get(cup.At("/scoreboard")).Has("items.0.problems.0.pending", "1")
	admin.Call("GET "+cup.At("/event-feed"), nil).Is(409).Shows("no verdict yet")
	idle.Stop()

	mei.URL = Start(t, func(c *server.Config) { c.DataDir, c.Clock = idle.Config.DataDir, idle.Clock }).URL
	mei.Await(sent, "AC")
	mei.Get(cup.At("/scoreboard")).Has("items.0.solved", "1")
	mei.Get("/leaderboard").Has("items.0.user", "mei")
}

func TestAContestKeepsItsRevisionUntilItsManagerMovesIt(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, teacher, mei := site.Admin("admin"), site.Teacher("teacher"), site.Learner("mei")
	addTest := func(input string) { admin.Call("POST /problems/sum/tests", Fields{"input": input}).Is(201) }
	cup := teacher.NewContest(Fields{"starts_at": FromNow(time.Hour)}, Sum)
	solved := func(want string) { t.Helper(); mei.Get(cup.At("/scoreboard")).Has("items.0.solved", want) }
	mei.Do(cup, "/join")
	addTest("5\n6")
	site.Clock.Advance(time.Hour)
	addTest("-5\n6")
	mei.Get(cup.At("/problems/sum")).Has("revision", "2")
	sent := mei.SubmitIn(cup, Sum, SumOfSizes)
	mei.Await(sent, "AC").Has("revision", "2")
	admin.Call("POST /problems/sum/rejudge", nil).Is(202)
	mei.Await(sent, "AC")

	teacher.Call("POST "+cup.At("/problems/sum/update"), nil).Is(202).Has("queued", "1")
	mei.Await(sent, "WA").Has("revision", "3").Has("failure", "null")
	solved("0")

	// Afterwards a new test changes practice, and leaves the contest's results alone.
	sent = mei.SubmitIn(cup, Sum, "class Solution:\n    def sum(self, a, b):\n        return 0 if a == -77 else a + b\n")
	mei.Await(sent, "AC")
	teacher.Do(cup, "/end")
	addTest("-77\n6")
	admin.Call("POST /problems/sum/rejudge", nil).Is(202)
	mei.Await(sent, "WA").Has("failure.input", "-77\n6")
	solved("1")
	teacher.Call("POST "+cup.At("/problems/sum/rejudge"), nil).Is(202)
	mei.Await(sent, "WA").Has("revision", "4")
	mei.Get("/leaderboard").Has("items.#", "0")
	mei.Get(cup.At("/submissions")).Has("items.0.verdict", "AC").Has("items.0.revision", "3")
	solved("1")

	teacher.Call("POST "+cup.At("/problems/sum/update"), nil).Is(202)
	mei.Await(sent, "WA")
	solved("0")
}

func TestAnIOIContestOnADraftByInvitation(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, teacher, rival := site.Admin("admin"), site.Teacher("teacher"), site.Teacher("rival")
	mei, wang, outsider := site.Learner("Mei Li"), site.Learner("王芳"), site.Learner("outsider")
	teacher.Call("POST /import", Zip(t,
		"twice/problem.yaml", "name: Twice\ntype: scoring\n", "twice/problem_statement/problem.en.md", "Double it.", "twice/.timelimit", "2\n",
		"twice/data/sample/1.in", "1\n", "twice/data/sample/1.ans", "2\n",
		"twice/data/secret/a/1.in", "5\n", "twice/data/secret/a/1.ans", "10\n", "twice/data/secret/a/testdata.yaml", "accept_score: 30\nrange: 0 30\n",
		"twice/data/secret/b/1.in", "500\n", "twice/data/secret/b/1.ans", "1000\n", "twice/data/secret/b/testdata.yaml", "accept_score: 70\nrange: 0 70\n",
		"twice/submissions/accepted/good.py", RightDouble)).Is(200)
	teacher.Put("/problems/twice/draft/groups", `{"groups": [{"name": "sample", "points": 0, "aggregation": "sum"},
		{"name": "a", "points": 30, "aggregation": "sum"}, {"name": "b", "points": 70, "aggregation": "sum"}]}`)
	cup := teacher.NewContest(Fields{"rules": "ioi", "by_invitation": true}, "twice")
	teacher.Get("/problems/twice").Has("revision", "1").Has("hidden", "true")

	invite := "POST " + cup.At("/invitations")
	teacher.Call(invite, Fields{"users": []string{"mei li", "nobody"}}).Is(422).Shows("nobody")
	mei.Call("POST "+cup.At("/join"), nil).Is(404)
	teacher.Call(invite, Fields{"users": []string{" ＭＥＩ  li", "王芳", "rival", "王芳"}}).Is(200).Has("invited", "3")
	teacher.Call(invite, Fields{"class": 99}).Is(422).Has("field", "class")
	class := teacher.Call("POST /classes", Fields{"name": "Algorithms"}).Is(201)
	pupil := site.Learner("pupil")
	pupil.Call("POST /classes/join", Fields{"code": teacher.Call("POST /classes/"+class.At("id")+"/code", nil).At("code")}).Is(200)
	teacher.Call(invite, Fields{"class": json.Number(class.At("id"))}).Is(200).Has("invited", "1")
	pupil.Get(string(cup))
	outsider.Get("/contests").Has("items.#", "0")
	wang.Get("/contests").Has("items.#", "1")
	wang.Get(string(cup)).Has("problems.0.slug", "null")
	for _, invited := range []Client{mei, wang, rival} {
		invited.Do(cup, "/join")
	}
	for _, request := range []string{"PATCH %s", "DELETE %s", "POST %s/end", "POST %s/thaw", "GET %s/people", "GET %s/scoreboard/unfrozen",
		"GET %s/event-feed", "POST %s/problems/twice/update", "POST %s/invitations", "DELETE %s/people/rival", "PUT %s/clarifications/1/answer",
		"PUT %s/owner", "GET %s/export", "GET %s/submissions?everyone=true"} {
		rival.Call(fmt.Sprintf(request, cup), "{}").Is(403)
	}
	rival.Call("POST "+cup.At("/announcements"), Fields{"text": "Go home."}).Is(403)
	rival.Call("POST /contests", Fields{"title": "Copy", "rules": "ioi", "starts_at": FromNow(0), "ends_at": FromNow(time.Hour), "problems": []string{"twice"}}).
		Is(422).Shows("not yours")

	mei.Await(mei.SubmitIn(cup, "twice", DoubleOfSmall), "WA")
	mei.Get(cup.At("/scoreboard")).Has("items.0.score", "30").Has("items.0.solved", "0")
	mei.Await(mei.SubmitIn(cup, "twice", "n = int(input())\nprint(0 if n == 5 else 2 * n)\n"), "WA").Has("score", "70")
	mei.Get(cup.At("/scoreboard")).Has("items.0.score", "100").Has("items.0.solved", "0").Has("items.0.penalty", "0")

	talk := cup.At("/clarifications")
	private := mei.Call("POST "+talk, Fields{"text": "Is mine judged?"}).Is(201).At("id")
	public := mei.Call("POST "+talk, Fields{"text": "May n be zero?", "problem": "twice"}).Is(201).Has("label", "A").At("id")
	mei.Call("POST "+talk, Fields{"text": " \n"}).Is(422)
	wang.Get(talk).Has("items.#", "0")
	teacher.Call("PUT "+talk+"/"+private+"/answer", Fields{"text": "It is."}).Is(204)
	admin.Call("PUT "+talk+"/"+public+"/answer", Fields{"text": "No.", "public": true}).Is(204)
	wang.Get(talk).Has("items.#", "1").Has("items.0.answer", "No.").Hides("Mei")
	mei.Get(talk).Shows("It is.", "No.")

	teacher.Call("DELETE "+cup.At("/people/rival"), nil).Is(204)
	rival.Call("GET /problems/twice", nil).Is(404)
	teacher.Do(cup, "/end")
	teacher.Get(cup.At("/event-feed")).Shows(`"scoreboard_type":"score"`, `"score":30`, `"score":100`).Hides("rival")
	wang.Await(wang.Submit("twice", DoubleOfSmall), "WA").Has("failure.input", "500\n")
	outsider.Call("GET /problems/twice", nil).Is(404)
}

func TestABadPlanIsRefusedByItsField(t *testing.T) {
	t.Parallel()
	site := Start(t, func(c *server.Config) { c.Workers = 0 })
	admin, mei := site.Admin("admin"), site.Learner("mei")
	cup := admin.NewContest(Fields{"time_zone": "Asia/Shanghai", "description": "Welcome."}, Sum, Largest)
	mei.Do(cup, "/join")
	mei.SubmitIn(cup, Sum, RightSum)
	before := admin.Get(string(cup)).Body
	for _, c := range []struct {
		field  string
		value  any
		status int
	}{
		{"title", " ", 422}, {"title", strings.Repeat("长", 121), 422}, {"rules", "acm", 422}, {"penalty_minutes", -1, 422}, {"time_zone", "Mars/Olympus", 422},
		{"description", strings.Repeat("x", 70_000), 413}, {"starts_at", "2031-04-05T14:00:00", 422}, {"starts_at", "0001-01-01T00:00:00Z", 422},
		{"ends_at", FromNow(-time.Hour), 422}, {"ends_at", FromNow(32 * 24 * time.Hour), 422}, {"freezes_at", FromNow(3 * time.Hour), 422},
		{"problems", []string{}, 422}, {"problems", []string{Sum, Sum}, 422}, {"problems", []string{Sum, "none"}, 422},
		{"problems", []string{Largest}, 409}, {"starts_at", FromNow(time.Hour), 409}, {"ends_at", FromNow(-20 * time.Minute), 409},
	} {
		admin.Call("PATCH "+string(cup), Fields{c.field: c.value}).Is(c.status).Has("field", c.field)
	}
	if after := admin.Change(cup, Fields{}).Body; after != before {
		t.Errorf("the contest was %s\nand is %s", before, after)
	}
	admin.Change(cup, Fields{"problems": []string{Largest, Sum}})
	mei.Get(cup.At("/scoreboard")).Has("items.0.problems.1.pending", "1")
}

func TestResultsAreExportedAndAContestIsHandedOver(t *testing.T) {
	t.Parallel()
	site := Start(t)
	teacher, next, mei := site.Teacher("teacher"), site.Teacher("next"), site.Learner("mei")
	teacher.Call("POST /classes", Fields{"name": "Algorithms"}).Is(201)
	teacher.Call("POST /classes/1/roster", Fields{"rows": []Fields{{"user": "mei", "number": "007", "full_name": "=Mei"}}}).Is(200)
	cup := teacher.NewContest(Fields{"freezes_at": FromNow(-time.Minute), "penalty_minutes": 0}, Sum, Largest)
	mei.Do(cup, "/join")
	mei.Await(mei.SubmitIn(cup, Sum, WrongSum), "WA")
	mei.Await(mei.SubmitIn(cup, Sum, RightSum), "AC")
	minute, export := teacher.Get(cup.At("/scoreboard/unfrozen")).At("items.0.penalty"), cup.At("/export?format=csv")
	teacher.Get(export).Shows("Section,Solved,Penalty,Pending,A: minute,A: tries,B: minute,B: tries\r\n" +
		`1,mei,"=""007""",'=Mei,,1,` + minute + ",0," + minute + ",2,,\r\n")
	teacher.Get(cup.At("/export")).Shows("xl/workbook.xml")
	teacher.Call("GET "+cup.At("/export?format=zip"), nil).Is(422).Has("field", "format")
	teacher.Change(cup, Fields{"rules": "ioi"})

	for _, name := range []string{"mei", "nobody"} {
		teacher.Call("PUT "+cup.At("/owner"), Fields{"user": name}).Is(422).Has("field", "user")
	}
	next.Call("GET "+export, nil).Is(403)
	teacher.Call("PUT "+cup.At("/owner"), Fields{"user": "Next"}).Is(204)
	teacher.Call("GET "+export, nil).Is(403)
	next.Get(export+"&locale=zh").Shows("总分,待定,A：得分", "\r\n1,mei,,,,100,0,100,2,,\r\n")
}
