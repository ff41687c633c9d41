package api_test

import (
	"encoding/json"
	"strings"
	"testing"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const (
	twice       = "/problems/twice"
	markerTitle = "MARKER-7c1e"
)

func python(source string) Fields { return Fields{"language": "python", "source": source} }

func describeTwice(admin Client, difficulty string) Reply {
	admin.T.Helper()
	return admin.Put(twice+"/draft/about", Fields{"title": Fields{"en": markerTitle}, "difficulty": difficulty, "statement": Fields{"en": "Double $n$. " + markerTitle}})
}

func paste(admin Client, problem, input string, marks Fields) {
	admin.T.Helper()
	id := admin.Call("POST "+problem+"/batches/paste", Fields{"input": input}).Is(201).Has("counts.added", "1").At("id")
	admin.Call("POST "+problem+"/batches/"+id+"/apply", marks).Is(200).Has("added", "1")
}

// draftTwice writes a problem on standard input whose one test, a sample, is 1.
func draftTwice(admin Client) {
	admin.T.Helper()
	admin.Call("POST /problems", Fields{"slug": "twice", "kind": "stdio"}).Is(201)
	describeTwice(admin, "easy")
	admin.Put(twice+"/draft/programs/reference", python(RightDouble))
	paste(admin, twice, "1", Fields{"sample": true})
}

func publish(admin Client, revision string) {
	admin.T.Helper()
	admin.Call("POST "+twice+"/draft/publish", nil).Is(200).Has("revision", revision)
}

func TestAFunctionIsWrittenPublishedAndSolved(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	const draft, right = "/problems/add-up/draft", "class Solution:\n    def total(self, nums):\n        return sum(nums)\n"
	wrong := strings.Replace(right, "sum(nums)", "sum(nums[:3])", 1)
	admin.Call("POST /problems", Fields{"title": Fields{"en": "Add up"}, "kind": "function"}).Is(201).Has("slug", "add-up")
	admin.Put(draft+"/declaration", Fields{"kind": "function", "signature": "int total(int[] nums"}).
		Has("declaration.signature", "int total(int[] nums").Shows("signature, line 1")
	admin.Get("/problems/add-up").Has("draft", "true")
	admin.Call("POST /runs", Python("add-up", right)).Is(409).Shows("signature, line 1")
	admin.Call("POST "+draft+"/publish", nil).Is(422).Shows("signature, line 1")
	admin.Call("GET "+draft+"/programs/generator/starter?language=python", nil).Is(422).Shows("signature, line 1")

	admin.Put(draft+"/declaration", Fields{"kind": "function", "signature": "int total(int[] nums)", "constraints": "1 <= nums.length <= 50\n0 <= nums[i] <= 9"}).Has("fault", "null")
	admin.Get(draft + "/programs/generator/starter?language=python").Shows("random.randint(0, 9)")
	admin.Get(draft + "/programs/reference/starter?language=python").Shows("def total(")
	admin.Call("POST "+draft+"/publish", nil).Is(422).Shows("no tests")
	admin.Put(draft+"/programs/reference", python("def total(:"))
	admin.Call("POST "+draft+"/publish", nil).Is(422).Shows("the reference")
	admin.Put(draft+"/programs/reference", python(right))
	admin.Call("POST /problems/add-up/batches/paste", Fields{"input": "[10]"}).Is(201).Has("counts.invalid", "1").Shows("between 0 and 9")
	paste(admin, "/problems/add-up", "nums = [1, 2]", Fields{"sample": true})
	admin.Call("POST /problems/add-up/batches/paste", Fields{"input": "[1,2]"}).Is(201).Has("duplicate.0.same_as", "test-1")
	admin.Call("POST /problems/add-up/batches/generate", Fields{"generator": "random", "size": 20, "count": 3, "seed": 1}).Is(201).Has("counts.added", "3")
	admin.Call("POST "+draft+"/runs", python(right)).Is(200).Has("cases.0.expected", "3")
	admin.Call("POST "+draft+"/try", python(wrong)).Is(200).Has("verdict", "WA")

	admin.Put(draft+"/solution", Fields{"name": "mislabelled", "language": "python", "source": wrong})
	admin.Call("POST /problems/add-up/health?wait=60s", nil).Is(202).Has("report.sound", "false").Has("outdated", "false")
	admin.Call("POST "+draft+"/publish", nil).Is(200).Has("revision", "1").Has("checked", "true").Shows("mislabelled gets WA")
	admin.Call("POST "+draft+"/publish", nil).Is(200).Has("revision", "1")

	learner.Get("/problems/add-up").Has("examples.0.output", "3").Shows("def total")
	learner.Await(learner.Submit("add-up", right), "AC").Has("revision", "1").Has("score", "null")
	learner.Get(learner.Submit("add-up", wrong)+"/counterexample?wait=60s").Has("verdict", "WA")
	learner.Get("/me").Has("points", "10")
	admin.Call("DELETE "+draft, nil).Is(409).Shows("hide it")
}

func TestDraftsAndHiddenProblemsAreInNoReplyToALearner(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	var description struct{ Paths map[string]Fields }
	if err := json.Unmarshal([]byte(learner.Get("/openapi.json").Body), &description); err != nil {
		t.Fatal(err)
	}
	sweep := func(sent bool) {
		t.Helper()
		for path, operations := range description.Paths {
			for method := range operations {
				request := strings.NewReplacer("{slug}", "twice", "{id}", "1").Replace(strings.ToUpper(method)+" "+path) + "?name=figure.svg"
				for _, outsider := range []Client{learner, site.Visitor()} {
					reply := outsider.Call(request, Python("twice", RightDouble)).Hides(markerTitle)
					// A learner keeps their own submissions, which name their problem by its slug.
					own := sent && outsider.Token == learner.Token && path == "/submissions"
					if reply.Status < 400 && path != "/openapi.json" && !own {
						reply.Hides("twice")
					}
				}
			}
		}
		if sent {
			learner.Get("/submissions?problem=twice").Has("items.#", "1").Has("items.0.user", "learner")
		} else {
			learner.Call("GET /submissions?problem=twice", nil).Is(404)
		}
		learner.Call("POST "+twice+"/proposals", Fields{"input": "5"}).Is(404)
		admin.Get("/problems").Shows(markerTitle)
		admin.Get(twice + "/attachment?name=figure.svg").Shows(markerTitle)
	}
	draftTwice(admin)
	admin.Call("POST "+twice+"/draft/attachment/upload?name=figure.svg", "<svg>"+markerTitle+"</svg>").Is(200)
	admin.Await(admin.Submit("twice", RightDouble), "AC").Has("revision", "0")
	sweep(false)
	learner.Get("/leaderboard").Has("items.#", "0")

	publish(admin, "1")
	learner.Get("/problems").Shows(markerTitle)
	if header := learner.Get(twice + "/attachment?name=figure.svg").Shows(markerTitle).Header; !strings.HasPrefix(header.Get("Content-Disposition"), "attachment") {
		t.Errorf("an attachment is served with %v, so a browser might run it", header)
	}
	learner.Await(learner.Submit("twice", RightDouble), "AC")
	describeTwice(admin, "hard")
	learner.Get("/me").Has("points", "10")
	publish(admin, "2")
	learner.Get("/me").Has("points", "40")

	admin.Put(twice+"/visibility", Fields{"hidden": true})
	sweep(true)
	learner.Get("/leaderboard").Has("items.#", "0")
	admin.Put(twice+"/visibility", Fields{"hidden": false})
	learner.Get("/leaderboard").Has("items.#", "2").Has("items.1.points", "40")
}

func TestTwoAdminsDoNotOverwriteEachOther(t *testing.T) {
	t.Parallel()
	site := Start(t)
	first, second := site.Admin("first"), site.Admin("second")
	first.Call("POST /problems", Fields{"slug": "twice", "kind": "stdio"}).Is(201).Has("version", "1")
	second.Call("POST /problems", Fields{"slug": "twice", "kind": "stdio"}).Is(409)
	second.Call("POST /problems", Fields{"slug": Sum, "kind": "stdio"}).Is(409)
	first.Put(twice+"/draft/limits?version=1", Fields{"time_ms": 500}).Has("version", "2")
	second.Call("PUT "+twice+"/draft/limits?version=1", Fields{"time_ms": 700}).Is(409).Has("field", "version").Shows("first changed")
	second.Put(twice+"/draft/comparison?version=1", Fields{"name": "strict"}).Has("limits.time_ms", "500").Has("version", "3")
	second.Put(twice+"/draft/limits?version=3", Fields{"time_ms": 700}).Has("limits.time_ms", "700")
	first.Call("POST "+twice+"/draft/publish?version=2", nil).Is(409).Shows("second has changed")
	first.Get("/audit?limit=3").Has("items.0.user", "second").Has("items.0.detail", "changed the limits").Has("items.2.user", "first").Has("next", "4")
}

func TestBadPartsOfADraftAreRefusedAndChangeNothing(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	admin.Call("POST /problems", Fields{"slug": "twice", "kind": "stdio"}).Is(201)
	for _, c := range []struct {
		request string
		body    any
		status  int
		detail  string
	}{
		{"POST /problems", Fields{"slug": "No Good", "kind": "stdio"}, 422, "slug"},
		{"POST /problems", Fields{"slug": "fine", "kind": "essay"}, 422, "function, class, stdio or interactive"},
		{"POST " + twice + "/restore", nil, 409, "only a built-in"},
		{"PUT /problems/none/draft/limits", Fields{}, 404, "no problem"},
		{"PUT " + twice + "/draft/limits?version=x", Fields{}, 422, "whole number"},
		{"PUT " + twice + "/draft/limits", Fields{"memory_mib": 1}, 422, "between 16 and"},
		{"PUT " + twice + "/draft/about", Fields{"difficulty": "epic"}, 422, "easy, medium or hard"},
		{"PUT " + twice + "/draft/declaration", Fields{"kind": "stdio", "input_file": "../x"}, 422, "plain file name"},
		{"PUT " + twice + "/draft/groups", Fields{"groups": []Fields{{"name": "a", "needs": []string{"b"}}}}, 422, "not one before it"},
		{"PUT " + twice + "/draft/programs/oracle", python("1"), 404, "reference, generator"},
		{"PUT " + twice + "/draft/programs/checker", Fields{"language": "cobol", "source": "x"}, 422, "no language"},
		{"PUT " + twice + "/draft/solution", Fields{"name": "../x", "language": "python", "source": "x"}, 422, "cannot be a name"},
		{"PUT " + twice + "/draft/solution", Fields{"name": "x", "language": "python", "source": "x", "permitted": []string{"OK"}}, 422, "no verdict"},
		{"POST " + twice + "/draft/attachment/upload?name=big", strings.Repeat("x", 32<<20+1), 413, "32 MiB"},
		{"POST " + twice + "/tests/mark", Fields{"names": []string{"none"}}, 404, "none"},
		{"POST " + twice + "/batches/generate", Fields{"size": 1, "count": 1}, 422, "no generator"},
		{"POST " + twice + "/tests", Fields{"input": "1"}, 409, "has not been published"},
		{"PUT " + twice + "/override", Fields{"time_ms": 5}, 409, "only a built-in"},
	} {
		admin.Call(c.request, c.body).Is(c.status).Shows(c.detail)
	}
	admin.Get(twice+"/draft").Has("version", "1")
	admin.Get("/audit").Has("items.#", "2") // for the account and for the problem
}

func TestAnswersFollowTheReference(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	draftTwice(admin)
	publish(admin, "1")
	admin.Put(twice+"/draft/programs/reference", python("print(3 * int(input()))")).Has("unpublished", "true")
	admin.Get(twice+"/draft/tests").Has("items.0.unanswered", "true")
	admin.Call("POST "+twice+"/draft/runs", python(RightDouble)).Is(200).Has("verdict", "WA")
	admin.Await(admin.Submit("twice", RightDouble), "AC")
	publish(admin, "2")
	admin.Get(twice+"/draft/tests").Has("items.0.expected", "3\n")
	admin.Await(admin.Submit("twice", RightDouble), "WA").Has("revision", "2")
}

func TestADraftThatWasNeverPublishedIsDeletedWhole(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	draftTwice(admin)
	submission := admin.Submit("twice", "print(0)")
	admin.Await(submission, "WA")
	admin.Call("POST "+twice+"/batches/paste", Fields{"input": "7"}).Is(201)
	admin.Call("DELETE "+twice+"/draft", nil).Is(204)
	admin.Call("GET "+twice, nil).Is(404)
	admin.Call("GET "+submission, nil).Is(404)
	admin.Call("POST /problems", Fields{"slug": "twice", "kind": "stdio"}).Is(201).Has("tests", "0")
	admin.Get(twice).Hides(markerTitle)
}

func TestABuiltInIsOverriddenAndRestored(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	const slow = "import time\nclass Solution:\n    def sum(self, a, b):\n        end = time.process_time() + 0.15\n        while time.process_time() < end: pass\n        return a + b\n"
	admin.Put("/problems/sum/override", Fields{"time_ms": 10, "memory_mib": 256, "statement": Fields{"zh": "新题面"}}).Hides("memory_mib")
	learner.Get("/problems/sum?locale=zh").Has("statement", "新题面").Has("time_limit_ms", "10")
	learner.Get("/problems/sum").Has("statement", "Find it.")
	learner.Await(learner.Submit(Sum, slow), "TLE").Has("revision", "2")
	admin.Call("DELETE /problems/sum/override", nil).Is(204)
	learner.Get("/problems/sum?locale=zh").Has("statement", "求出答案。")
	learner.Await(learner.Submit(Sum, slow), "AC").Has("revision", "3")
}

func TestARejudgeIsPreviewedWithItsScores(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	const preview = twice + "/rejudge-preview"
	draftTwice(admin)
	publish(admin, "1")
	small := learner.Submit("twice", DoubleOfSmall)
	learner.Await(small, "AC")
	admin.Await(admin.Submit("twice", RightDouble), "AC")
	admin.Call("POST "+preview+"?wait=60s", Fields{"submission": 1}).Is(202).Has("total", "1").Has("changed", "0")

	admin.Put(twice+"/draft/groups", Fields{"groups": []Fields{{"name": "small", "points": 30}, {"name": "large", "points": 70}}})
	admin.Call("POST "+twice+"/tests/mark", Fields{"names": []string{"test-1"}, "group": "small"}).Is(204)
	paste(admin, twice, "500", Fields{"group": "large"})
	publish(admin, "2")
	admin.Call("POST "+preview+"/apply", nil).Is(409).Shows("has changed since")
	for _, end := range []string{"DELETE " + preview, "POST " + preview + "/apply"} {
		admin.Call("POST "+preview+"?wait=60s", Fields{}).Is(202).Has("done", "true").Has("judged", "2").
			Has("changes.0.user", "learner").Has("changes.0.old_verdict", "AC").Has("changes.0.new_verdict", "WA").Has("changes.0.new_score", "30")
		learner.Await(small, "AC").Has("revision", "1")
		admin.Call(end, nil)
		admin.Call("GET "+preview, nil).Is(404)
	}
	learner.Await(small, "WA").Has("revision", "2").Has("score", "30").Has("max_score", "100").Has("groups.1.verdict", "WA")
	learner.Get("/me").Has("solved", "0")
	admin.Get("/audit").Has("items.0.action", "rejudge").Shows("applied a rejudge", "discarded a rejudge", "published revision 2")
}

func TestEveryAdminChangeIsLogged(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	learner.Await(learner.Submit(Sum, RightSum), "AC")
	for _, input := range []string{"7\n7", "8\n8"} {
		learner.Call("POST /problems/sum/proposals", Fields{"input": input}).Is(201)
	}
	for _, c := range []struct {
		request string
		body    any
		detail  string
	}{
		{"POST /problems/sum/tests", Fields{"input": "5\n5"}, "added the test added-1"},
		{"PUT /problems/sum/tests/1", Fields{"input": "6\n6"}, "changed the test added-1"},
		{"DELETE /problems/sum/tests/1", nil, "removed the test added-1"},
		{"POST /problems/sum/rejudge", nil, "rejudged all submissions (1)"},
		{"POST /submissions/1/rejudge", nil, "rejudged submission 1"},
		{"POST /proposals/1/reject", nil, "rejected proposal 1"},
		{"POST /proposals/2/approve", nil, "added the test added-2"},
		{"PUT /settings/stress", Fields{"seconds_per_hour": 5}, "set the stress budget to 5 s in each hour"},
		{"POST /leaderboard/rebuild", nil, "rebuilt the rankings"},
		{"PUT /problems/sum/visibility", Fields{"hidden": true}, "hid the problem"},
		{"PUT /problems/sum/override", Fields{"time_ms": 900}, "overrode the time limit (900 ms)"},
	} {
		admin.Call(c.request, c.body)
		admin.Get("/audit?limit=1").Has("items.0.user", "admin").Has("items.0.detail", c.detail)
	}
	admin.Get("/audit?problem=sum").Shows("approved proposal 2").Hides("stress")
}
