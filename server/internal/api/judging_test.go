package api_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestVisitorsReadProblems(t *testing.T) {
	t.Parallel()
	visitor := Start(t).Visitor()
	visitor.Get("/problems").Has("items.#", "3").Has("next", "null").
		Has("items.0.slug", Sum).Has("items.0.title", "Title of sum").Has("items.0.difficulty", "easy").Has("items.0.kind", "function").Has("items.0.tags.#", "0")
	visitor.Get("/problems/sum?locale=zh").Has("title", "题目 sum").Has("statement", "求出答案。")
	reply := visitor.Get("/problems/sum").Has("statement", "Find it.").Has("examples.0.input", "1\n2").Has("examples.0.output", "3").Hides("return a + b")
	if stub := reply.At("stubs.python"); !strings.Contains(stub, "def sum(") {
		t.Errorf("the stub is %q", stub)
	}
	visitor.Get("/languages").Shows(`"id":"python"`, `"name"`, `"version"`)
	visitor.Get("/leaderboard").Has("items.#", "0").Has("next", "null")
}

func TestRunsAnswerTypedInputs(t *testing.T) {
	t.Parallel()
	learner := Start(t).Learner("learner")
	learner.Call("POST /runs", Python(Sum, RightSum)).Is(200).Has("verdict", "AC").Has("cases.0.input", "1\n2").Has("compile_output", "")
	learner.Call("POST /runs", Python(Sum, SumOfSizes, "\ufeff输入：a = 9007199254740993，b = 0\r\n", "-1\n3")).Is(200).Has("verdict", "WA").
		Has("cases.0.verdict", "AC").Has("cases.0.expected", "9007199254740993").Has("cases.0.actual", "9007199254740993").
		Has("cases.1.verdict", "WA").Has("cases.1.expected", "2").Has("cases.1.actual", "4")
	learner.Call("POST /runs", Python(Sum, "def (")).Is(200).Has("verdict", "CE").Has("cases.#", "0")

	body, _ := json.Marshal(Python(Sum, "import os\nclass Solution:\n    def sum(self, a, b):\n        os.write(1, b'<img onerror=x>\\0\\xff')\n        return 3\n"))
	learner.Call("POST /runs", "\ufeff"+string(body)+"\r\n").Is(200).Has("verdict", "AC").Hides("<img").Shows("img onerror")
	learner.Get("/submissions").Has("items.#", "0")
}

func TestTheLeaderboardCountsEachSolveOnce(t *testing.T) {
	t.Parallel()
	site := Start(t)
	early, late, strong := site.Learner("early"), site.Learner("late"), site.Learner("高手")
	early.Await(early.Submit(Sum, RightSum), "AC").Has("source", RightSum).Has("failure", "null").Has("revision", "1")
	late.Await(late.Submit(Sum, WrongSum), "WA").Has("tests_passed", "0").Has("failure.expected", "3").Has("failure.actual", "-1")
	late.Get("/problems/sum").Has("standing", "attempted")
	late.Await(late.Submit(Sum, RightSum), "AC")
	early.Await(early.Submit(Sum, RightSum), "AC")
	strong.Await(strong.Submit(Largest, RightLargest), "AC")

	check := func() {
		t.Helper()
		first := late.Get("/leaderboard?limit=2").Has("items.#", "2").Has("items.0.user", "高手").Has("items.0.points", "40").
			Has("items.1.user", "early").Has("items.1.solved", "1").Has("items.1.points", "10")
		late.Get("/leaderboard?limit=2&cursor="+first.At("next")).Has("items.0.user", "late").Has("items.0.rank", "3").Has("next", "null")
		late.Get("/me").Has("user", "late").Has("rank", "3").Has("role", "learner")
		late.Get("/problems/sum").Has("standing", "solved").Has("judged", "4").Has("accepted", "3").Has("solvers", "2")
	}
	check()
	site.Execute(`DELETE FROM standings; UPDATE scores SET points = 0; UPDATE problems SET judged = 99`)
	site.Admin("admin").Call("POST /leaderboard/rebuild", nil).Is(204)
	check()

	site.Stop()
	repriced := Start(t, func(c *server.Config) {
		c.DataDir, c.Problems[0].Package().Difficulty = site.Config.DataDir, problem.Medium
	})
	repriced.Visitor().Get("/leaderboard").Has("items.1.points", "20")
}

func TestRejudgesKeepTheCountsRight(t *testing.T) {
	t.Parallel()
	site := Start(t)
	learner, admin := site.Learner("learner"), site.Admin("admin")
	lucky := learner.Submit(Sum, SumOfSizes)
	rejudge := func(verdict string) Reply {
		t.Helper()
		admin.Call("POST /problems/sum/rejudge", nil).Is(202).Has("queued", "1")
		return learner.Await(lucky, verdict)
	}
	for range 3 {
		rejudge("AC")
		learner.Get("/leaderboard").Has("items.#", "1").Has("items.0.solved", "1")
		learner.Get("/problems?standing=solved").Has("items.0.judged", "1").Has("items.0.accepted", "1").Has("items.0.solvers", "1")
	}

	admin.Call("POST /problems/sum/tests", Fields{"input": "a = -9007199254740993, b = 0"}).Is(201).
		Has("id", "1").Has("input", "-9007199254740993\n0").Has("expected", "-9007199254740993")
	admin.Get("/problems/sum/tests").Has("revision", "2").Has("outdated", "1")
	learner.Await(lucky, "AC")
	rejudge("WA").Has("failure.name", "added-1").Has("revision", "2")
	admin.Get("/problems/sum/tests").Has("outdated", "0").Has("waiting", "0")
	learner.Get("/leaderboard").Has("items.#", "0")
	learner.Get("/leaderboard?period=week").Has("items.#", "0")
	learner.Get("/me").Has("solved", "0").Has("points", "0")
	learner.Get("/problems?standing=attempted").Has("items.0.judged", "1").Has("items.0.accepted", "0").Has("items.0.solvers", "0")

	admin.Call("DELETE /problems/sum/tests/1", nil).Is(204)
	rejudge("AC").Has("revision", "3")
	learner.Get("/me").Has("solved", "1").Has("points", "10")
}

func TestAdminsKeepTests(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	add := func(input, expected string) Reply {
		return admin.Call("POST /problems/sum/tests", Fields{"input": input, "expected": expected})
	}
	add("5\n6", "11").Is(201).Has("id", "1").Hides("same_as")
	add("b = 6, a = 5", "").Is(409).Shows("added-1")
	add("7\n8", "").Is(201).Has("id", "2")
	admin.Call("PUT /problems/sum/tests/2", Fields{"input": "5\n6"}).Is(409).Shows("added-1")
	admin.Call("PUT /problems/sum/tests/2", Fields{"input": "1\n2"}).Is(409).Shows("example")
	admin.Call("PUT /problems/sum/tests/2", Fields{"input": "7, 8"}).Is(200)
	admin.Get("/problems/sum").Has("revision", "3")
	admin.Call("PUT /problems/sum/tests/2", Fields{"input": "7\n9"}).Is(200).Has("id", "2").Has("expected", "16")
	admin.Call("DELETE /problems/sum/tests/1", nil).Is(204)
	admin.Call("GET /problems/sum/tests/1", nil).Is(404)
	add("5\n6", "").Is(201).Has("id", "3")

	listed := admin.Get("/problems/sum/tests").Has("revision", "6").Has("items.#", "6").
		Has("items.0.input", "7\n9").Has("items.2.origin", "example").Has("items.5.origin", "generated").Has("items.5.id", "null")
	admin.Get("/problems/sum/own-test?name="+listed.At("items.5.name")).Has("input", listed.At("items.5.input"))
	add("1\n2", "").Is(201).Has("same_as", listed.At("items.2.name"))

	long := "[" + strings.Repeat("7,", 999) + "8]"
	admin.Call("POST /problems/largest/tests", Fields{"input": long}).Is(201).Has("input", long).Has("expected", "8")
	admin.Get("/problems/largest/tests").Has("items.0.cut", "true").Hides(long)
	admin.Get("/problems/largest/tests/1").Has("cut", "false").Has("input", long)
}

func TestACrashingCheckerIsTheJudgesFault(t *testing.T) {
	t.Parallel()
	site := Start(t)
	learner, admin := site.Learner("learner"), site.Admin("admin")
	path := learner.Submit(BrokenChecker, WrongSum)
	learner.Await(path, "JE").Has("failure", "null").Hides("checker is broken")
	learner.Call("POST /runs", Python(BrokenChecker, WrongSum)).Is(200).Has("verdict", "JE").Hides("checker is broken")
	learner.Get("/problems/broken-checker").Has("standing", "untried").Has("judged", "0")
	admin.Get("/faults").Has("items.#", "2").Has("items.0.kind", "run").Has("items.1.submission", "1").Shows("checker is broken")
	admin.Get("/problems/broken-checker/tests").Has("outdated", "1")
	learner.Await(learner.Submit(Sum, RightSum), "AC")
}

func TestSubmissionsWaitForWorkers(t *testing.T) {
	t.Parallel()
	site := Start(t, func(c *server.Config) { c.Workers = 0 })
	learner := site.Learner("learner")
	var submitted []string
	for range 5 {
		submitted = append(submitted, learner.Submit(Sum, RightSum))
	}
	learner.Get(submitted[0]+"?wait=20ms").Has("status", "queued").Has("verdict", "null")
	learner.Call("GET "+submitted[0]+"/counterexample", nil).Is(202).Has("status", "pending")
	learner.Call("POST /runs", Python(Sum, RightSum)).Is(503).Shows("--workers")
	learner.Get("/submissions?problem=largest").Has("items.#", "0")

	var listed []string
	for cursor := "&"; cursor != "&cursor=null"; {
		page := learner.Get("/submissions?problem=sum&limit=1" + cursor)
		listed, cursor = append(listed, "/submissions/"+page.At("items.0.id")), "&cursor="+page.At("next")
	}
	if slices.Reverse(listed); !slices.Equal(listed, submitted) {
		t.Errorf("the pages hold %v, want %v", listed, submitted)
	}

	site.Stop()
	learner.URL = Start(t, func(c *server.Config) { c.DataDir = site.Config.DataDir }).URL
	for _, path := range submitted {
		learner.Await(path, "AC")
	}
}
