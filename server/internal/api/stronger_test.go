package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestAFailedFreshTestIsKeptShrunkAndProposed(t *testing.T) {
	t.Parallel()
	site := Start(t)
	learner, admin := site.Learner("learner"), site.Admin("admin")
	first := learner.Submit(Largest, LargestOfThree)
	input := learner.Await(first, "WA").Has("failure.origin", "fresh").At("failure.input")
	small := learner.Get(first+"/counterexample?wait=60s").Has("verdict", "WA").Has("actual", "-1").At("input")
	if strings.Count(small, ",") != 3 {
		t.Errorf("the counterexample is %s, want four numbers", small)
	}
	admin.Get("/proposals").Has("items.#", "1").Has("items.0.found_by", "fresh").Has("items.0.input", small).Has("items.0.user", "learner")

	second := learner.Submit(Largest, LargestOfThree)
	learner.Await(second, "WA").Has("failure.input", input)
	learner.Get(second+"/counterexample?wait=60s").Has("input", small)
	admin.Call("POST "+first+"/rejudge", nil).Is(202)
	learner.Await(first, "WA").Has("failure.input", input)
	learner.Get(first+"/counterexample?wait=60s").Has("input", small)
	admin.Get("/proposals").Has("items.#", "1")

	right := learner.Submit(Largest, RightLargest)
	learner.Call("GET "+right+"/counterexample?wait=60s", nil).Is(404).Shows("the verdict is AC")
}

func TestGrowthIsMeasuredOnceOnRequest(t *testing.T) {
	t.Parallel()
	learner := Start(t).Learner("learner")
	path := learner.Submit(Largest, RightLargest)
	learner.Await(path, "AC")
	learner.Call("GET "+path+"/growth", nil).Is(202)
	curve := learner.Get(path+"/growth?wait=120s").Shows(`"size"`, `"time_ms"`, `"exponent"`)
	learner.Get(path + "/growth").Shows(curve.Body)

	learner.Call("GET "+learner.Submit(Sum, RightSum)+"/growth?wait=60s", nil).Is(404).Shows("no curve", "too short")
	learner.Call("GET "+learner.Submit(Largest, LargestOfThree)+"/growth?wait=60s", nil).Is(404).Shows("the verdict is WA")
}

func TestAnOfferIsPreviewedThenApproved(t *testing.T) {
	t.Parallel()
	site := Start(t)
	solver, lucky, both, admin := site.Learner("solver"), site.Learner("lucky"), site.Learner("both"), site.Admin("admin")
	offer := func(input string) Reply { return solver.Call("POST /problems/sum/proposals", Fields{"input": input}) }
	offer("-1\n5").Is(403).Shows("solve this problem")
	solver.Await(solver.Submit(Sum, RightSum), "AC")
	exposed := lucky.Submit(Sum, SumOfSizes)
	lucky.Await(exposed, "AC")
	both.Await(both.Submit(Sum, SumOfSizes), "AC")
	both.Await(both.Submit(Sum, RightSum), "AC")

	offer("13\n13").Is(422).Shows("not both 13")
	offer("1\n2").Is(409)
	proposal := "/proposals/" + offer("-1\n5").Is(201).Has("expected", "4").At("id")
	offer("a = -1, b = 5").Is(409)
	admin.Get(proposal+"/preview?wait=60s").Has("done", "true").Has("total", "4").Has("changed", "2").
		Has("changes.0.user", "lucky").Has("changes.0.new_verdict", "WA").Has("changes.0.loses_solve", "true").
		Has("changes.1.user", "both").Has("changes.1.loses_solve", "false")
	lucky.Await(exposed, "AC")
	admin.Get("/problems/sum").Has("revision", "1")

	admin.Call("POST "+proposal+"/approve", nil).Is(200).Has("test.input", "-1\n5").Has("queued", "4")
	lucky.Await(exposed, "WA")
	admin.Get("/leaderboard").Hides("lucky").Shows("both")
	admin.Call("POST "+proposal+"/approve", nil).Is(409)
	admin.Get(proposal).Has("state", "approved")

	admin.Call("POST /proposals/"+offer("8\n8").Is(201).At("id")+"/reject", nil).Is(204)
	offer("8\n8").Is(409)
	for i := range 5 {
		offer(fmt.Sprint(i, "\n50")).Is(201)
	}
	offer("9\n50").Is(409).Shows("await an admin")
	admin.Get("/proposals?state=open&problem=sum").Has("items.#", "5")
}

// How much stress each budget allows is tested in package proposal.
func TestIdleWorkersFindARareMistake(t *testing.T) {
	t.Parallel()
	const quiet = 20 * time.Millisecond
	site := Start(t, func(c *server.Config) { c.Workers, c.StressAfter = 1, quiet })
	admin := site.Admin("admin")
	admin.Get("/settings/stress").Has("seconds_per_hour", "60")
	admin.Put("/settings/stress", Fields{"seconds_per_hour": 0})
	admin.Get("/settings/stress").Has("seconds_per_hour", "0")

	// About one made-up input in fifty exposes this. No fresh test does, as the generator makes no negative numbers.
	const rarelyWrong = "class Solution:\n    def sum(self, a, b):\n        return a + b + (a < 0 and a % 10 == 7)\n"
	learner := site.Learner("learner")
	accepted := learner.Await(learner.Submit(Sum, rarelyWrong), "AC").At("id")

	admin.Call("PUT /settings/stress", Fields{"seconds_per_hour": 3600}).Is(200)
	for deadline := time.Now().Add(time.Minute); !strings.Contains(admin.Get("/proposals").Body, `"stress"`); time.Sleep(quiet) {
		if time.Now().After(deadline) {
			t.Fatal("stress proposed nothing")
		}
	}
	admin.Get("/proposals").Has("items.0.found_by", "stress").Has("items.0.submission", accepted)
	admin.Await("/submissions/"+accepted, "AC")
}

func TestTheLatestHealthReportIsKept(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	admin.Get("/problems/sum/health").Has("checking", "false").Has("report", "null").Has("checked_at", "null")
	admin.Call("POST /problems/sum/health", nil).Is(202)
	// Sum's tests come nowhere near its bounds.
	admin.Get("/problems/sum/health?wait=120s").Has("checking", "false").Has("fault", "null").Has("report.sound", "false").Has("outdated", "false")
	admin.Call("POST /problems/sum/tests", Fields{"input": "-1\n-1"}).Is(201)
	admin.Get("/problems/sum/health").Has("outdated", "true").Has("report.mutation", "null")
}

func TestBackgroundWorkYieldsTheOnlyWorker(t *testing.T) {
	t.Parallel()
	learner := Start(t, func(c *server.Config) { c.Workers = 1 }).Learner("learner")
	// Quick on every test, and asleep until it is stopped on the one input of this problem's curve.
	onCurve := strings.ReplaceAll(fmt.Sprint(gen.New(1).Ints(8, 0, 999)), " ", ",")
	slow := learner.Submit(Largest, "import time\nclass Solution:\n    def largest(self, nums):\n        time.sleep(600 * (nums == "+onCurve+"))\n        return max(nums)\n")
	learner.Await(slow, "AC")
	learner.Call("GET "+slow+"/growth?wait=100ms", nil).Is(202)
	for range 4 {
		learner.Await(learner.Submit(Sum, RightSum), "AC")
		learner.Call("POST /runs", Python(Sum, RightSum)).Is(200).Has("verdict", "AC")
		learner.Call("GET "+slow+"/growth?wait=20ms", nil).Is(202)
	}
}
