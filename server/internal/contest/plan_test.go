package contest_test

import (
	"testing"
	"time"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestARefusedPlanPublishesNoDraft(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	admin.Call("POST /import", Zip(t,
		"twice/problem.yaml", "name: Twice\n", "twice/problem_statement/problem.en.md", "Double it.", "twice/.timelimit", "2\n",
		"twice/data/sample/1.in", "1\n", "twice/data/sample/1.ans", "2\n", "twice/data/secret/1.in", "5\n", "twice/data/secret/1.ans", "10\n",
		"twice/submissions/accepted/good.py", RightDouble)).Is(200)
	admin.Call("POST /problems", Fields{"slug": "empty", "title": Fields{"en": "Empty"}, "kind": "stdio"}).Is(201)
	cup := admin.NewContest(nil, Sum)
	admin.Do(cup, "/join")
	admin.Await(admin.SubmitIn(cup, Sum, RightSum), "AC")
	state := func() string { return admin.Get("/problems/twice").Body + admin.Get("/audit").Body }
	before := state()

	admin.Call("PATCH "+string(cup), Fields{"problems": []string{"twice"}}).Is(409).Shows("must stay")
	admin.Call("PATCH "+string(cup), Fields{"problems": []string{Sum, "twice", "empty"}}).Is(422).Shows("empty")
	admin.Call("POST /contests", Fields{
		"title": "Cup", "rules": "icpc", "starts_at": FromNow(0), "ends_at": FromNow(time.Hour), "problems": []string{"twice", "empty"},
	}).Is(422).Shows("empty")
	if after := state(); after != before {
		t.Errorf("refusals changed\n%s\nto\n%s", before, after)
	}

	admin.Change(cup, Fields{"problems": []string{Sum, "twice"}})
	admin.Get(cup.At("/problems/twice")).Has("revision", "1").Has("hidden", "true")
}
