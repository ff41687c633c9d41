package api_test

import (
	"strings"
	"testing"
	"time"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// checkedPackage is DoublePackage with a checker that writes to one of its feedback files.
func checkedPackage(t *testing.T, slug, feedbackFile string) string {
	t.Helper()
	files := DoublePackage(slug)
	files[1] += "validation: custom\n"
	return Zip(t, append(files, slug+"/output_validators/check/check.py", `import sys
right = sys.stdin.read().split() == open(sys.argv[2]).read().split()
open(sys.argv[3] + "/`+feedbackFile+`", "w").write("the-checker-says")
sys.exit(42 if right else 43)
`)...)
}

func TestGradedWorkGetsOnlyWhatACheckerWritesForLearners(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	admin.Call("POST /import?publish=true", checkedPackage(t, "team", "teammessage.txt")).Is(200)
	admin.Call("POST /import?publish=true", checkedPackage(t, "jury", "judgemessage.txt")).Is(200)
	mei, outsider := site.Homework(admin, "team", "jury").Student("mei"), site.Learner("outsider")
	const wrongOnTheExample = "print(0)"

	forTeam := mei.Submit("team", wrongOnTheExample)
	mei.Await(forTeam, "WA").Has("failure.message", "the-checker-says")
	mei.Call("POST /runs", Python("team", wrongOnTheExample)).Has("cases.0.message", "the-checker-says")
	mei.Await(mei.Submit("jury", wrongOnTheExample), "WA").Has("failure.origin", "example").Hides("the-checker-says")
	mei.Call("POST /runs", Python("jury", wrongOnTheExample, "1")).
		Has("cases.0.expected", "2\n").Hides("the-checker-says")
	outsider.Await(outsider.Submit("jury", wrongOnTheExample), "WA").Has("failure.message", "the-checker-says")

	// A report of the first release does not say for whom its message was written.
	site.Execute(`UPDATE reports SET report = json_remove(report, '$.failure.for_learners')`)
	mei.Get(forTeam).Has("failure.expected", "2\n").Hides("the-checker-says")
	admin.Get(forTeam).Has("failure.message", "the-checker-says")
}

func TestHomeworkGetsGeneratedCounterexamplesAndNoStoredTest(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	admin.Call("POST /problems/"+Sum+"/tests", Fields{"input": "734003317\n5"}).Is(201)
	mei, outsider := site.Homework(admin, Sum).Student("mei"), site.Learner("outsider")

	const failsOneTest = "class Solution:\n    def sum(self, a, b):\n" +
		"        return 0 if a - 17 == 734003300 else a + b\n"
	probe := outsider.Submit(Sum, failsOneTest)
	outsider.Get(probe + "/counterexample?wait=60s").Shows("734003317")
	probe = mei.Submit(Sum, failsOneTest)
	mei.Await(probe, "WA").Has("failure", "null").Hides("734003317")
	mei.Call("GET "+probe+"/counterexample?wait=60s", nil).Is(404).Shows("generated inputs")
	admin.Get(probe + "/counterexample?wait=60s").Shows("734003317")

	const failsMany = "class Solution:\n    def sum(self, a, b):\n        return a + b if (a, b) == (1, 2) else 0\n"
	wrong := mei.Submit(Sum, failsMany)
	mei.Get(wrong+"/counterexample?wait=60s").Has("actual", "0").Hides("734003317")

	// No table passes generated tests, so Run answers every input, and does not tell which one was added.
	mei.Call("POST /runs", Python(Sum, RightSum, "734003317\n5", "734003317\n6")).
		Has("cases.0.expected", "734003322").Has("cases.1.expected", "734003323").Hides("assignment of yours")
}

func TestRunGivesHomeworkNoTableOfAnswers(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	admin.Call("POST /import?publish=true", Zip(t, DoublePackage("twice")...)).Is(200)
	mei, outsider := site.Homework(admin, "twice").Student("mei"), site.Learner("outsider")
	// The hidden test, two other ways to write it, its neighbour, and the example.
	guesses := Python("twice", "print(0)", "500", "0500", "500\n0", "501", "1")

	run := mei.Call("POST /runs", guesses).Is(200).Has("cases.4.expected", "2\n")
	for _, guess := range []string{"cases.0.", "cases.1.", "cases.2.", "cases.3."} {
		run.Has(guess+"expected", "").Has(guess+"message", "").Has(guess+"verdict", "AC").Has(guess+"actual", "0\n").
			Has(guess+"unchecked_because", run.At("cases.0.unchecked_because"))
	}
	run.Shows("assignment of yours")
	outsider.Call("POST /runs", guesses).Has("cases.1.expected", "1000\n")
}

func TestLeavingAClassShowsNoTestOfItsOpenHomework(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	admin.Call("POST /import?publish=true", Zip(t, DoublePackage("twice")...)).Is(200)
	homework := site.Homework(admin, "twice")
	mei, removed := homework.Student("mei"), homework.Student("removed")
	left, kept := mei.Submit("twice", DoubleOfSmall), removed.Submit("twice", DoubleOfSmall)
	mei.Await(left, "WA").Has("failure", "null")
	removed.Await(kept, "WA").Has("failure", "null")

	mei.Call("POST /classes/1/leave", nil).Is(204)
	mei.Get(left).Has("failure", "null")
	mei.Await(mei.Submit("twice", DoubleOfSmall), "WA").Has("failure", "null")
	admin.Call("DELETE /classes/1/members/3", nil).Is(204)
	removed.Get(kept).Has("failure.input", "500\n")

	// What the class is set afterwards is no business of hers.
	site.Clock.Advance(time.Minute)
	later := Fields{"opens_at": site.FromNow(0), "due_at": site.FromNow(100 * time.Hour)}
	admin.Call("POST /classes/1/assignments", assignmentOf("twice", later)).Is(201)
	site.Clock.Advance(25 * time.Hour)
	mei.Get(left).Has("failure.input", "500\n")
}

func TestHomeworkHidesTheExchangeOnAHiddenTest(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	files := DoublePackage("talk")
	files[1] += "validation: custom interactive\n"
	admin.Call("POST /import?publish=true", Zip(t, append(files, "talk/output_validators/talk/talk.py", `import sys
n = int(open(sys.argv[1]).read())
print(n, flush=True)
open(sys.argv[3] + "/judgemessage.txt", "w").write("the-interactor-says")
sys.exit(42 if input() == str(2 * n) else 43)
`)...)).Is(200)
	mei, outsider := site.Homework(admin, "talk").Student("mei"), site.Learner("outsider")

	outsider.Await(outsider.Submit("talk", DoubleOfSmall), "WA").
		Has("failure.actual", "<500\n>0\n").Shows("the-interactor-says")
	mei.Await(mei.Submit("talk", DoubleOfSmall), "WA").Has("failure", "null").Hides("the-interactor-says")
	mei.Await(mei.Submit("talk", "input()\nprint(0)"), "WA").
		Has("failure.actual", "<1\n>0\n").Hides("the-interactor-says")
}

func TestAContestClosesHelpOnlyWhileOneTakesPart(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, mei, arun := site.Admin("admin"), site.Learner("mei"), site.Learner("arun")
	run := func(c Client) Reply { return c.Call("POST /runs", Python(Sum, WrongSum, "20\n22")).Is(200) }
	cup := admin.NewContest(Fields{"by_invitation": true}, Sum)
	admin.Call("POST "+cup.At("/invitations"), Fields{"users": []string{"mei", "arun"}}).Is(200)
	run(mei).Has("cases.0.expected", "42")
	mei.Do(cup, "/join")
	run(mei).Has("cases.0.expected", "").Has("cases.0.unchecked", "true").Shows("you are competing")

	admin.Call("POST "+cup.At("/end"), nil)
	site.Clock.Advance(time.Second)
	run(mei).Has("cases.0.expected", "42")
	arun.Do(cup, "/virtual")
	run(arun).Has("cases.0.expected", "")
	run(mei).Has("cases.0.expected", "42")
	site.Clock.Advance(3 * time.Hour)
	run(arun).Has("cases.0.expected", "42")
}

func TestWorkOnAnUnlistedProblemIsPrivateAndStaysWithItsAuthor(t *testing.T) {
	t.Parallel()
	site := Start(t)
	teacher, mei, rival := site.Teacher("teacher"), site.Learner("mei"), site.Learner("rival")
	teacher.Call("POST /import?publish=true", Zip(t, DoublePackage("twice")...)).Is(200)
	cup := teacher.NewContest(nil, "twice")
	mei.Do(cup, "/join")
	rival.Do(cup, "/join")
	sent := mei.SubmitIn(cup, "twice", DoubleOfSmall)
	mei.Await(sent, "WA")
	teacher.Call("POST "+cup.At("/end"), nil)
	site.Clock.Advance(time.Second)
	mei.Get(sent).Has("failure.input", "500\n")
	rival.Call("GET "+sent, nil).Is(404)
	rival.Get("/problems/twice").Has("judged", "0")
	rival.Call("GET /problems/twice/leaderboard", nil).Is(403).Shows("not listed")
	rival.Get("/users/mei").Shows(`"activity":{}`)
	mei.Get("/users/mei").Hides(`"activity":{}`)
	teacher.Get("/problems/twice").Has("judged", "1")

	teacher.Call("DELETE "+string(cup), nil).Is(204)
	mei.Call("GET /problems/twice", nil).Is(404)
	mei.Get(sent).Has("source", DoubleOfSmall).Has("verdict", "WA").
		Has("failure", "null").Shows("no longer open to you")
	mei.Get("/submissions?problem=twice").Has("items.#", "1")
}

func TestArchivingAClassClosesItsHomework(t *testing.T) {
	t.Parallel()
	site := Start(t)
	teacher := site.Teacher("teacher")
	teacher.Call("POST /import?publish=true", Zip(t, DoublePackage("later")...)).Is(200)
	homework := site.Homework(teacher, Sum, Largest)
	later := assignmentOf("later", Fields{"opens_at": site.FromNow(time.Hour)})
	teacher.Call("POST /classes/1/assignments", later).Is(201)
	mei := homework.Student("mei")
	mei.Await(mei.Submit(Sum, RightSum), "AC")

	teacher.Put("/classes/1", Fields{"name": "Programming", "archived": true})
	site.Clock.Advance(2 * time.Hour)
	mei.Await(mei.Submit(Largest, RightLargest), "AC")
	mei.Get("/classes/1/assignments").Has("items.#", "1").Has("items.0.phase", "closed")
	mei.Call("GET /problems/later", nil).Is(404)
	teacher.Get("/classes/1/grades").Has("items.0.points", "100")

	// Restoring opens it again, but not to what was sent meanwhile.
	site.Clock.Advance(time.Minute)
	teacher.Put("/classes/1", Fields{"name": "Programming"})
	mei.Get(homework.Path).Has("phase", "open")
	mei.Get("/problems/later")
	teacher.Get("/classes/1/grades").Has("items.0.points", "100")
	mei.Await(mei.Submit(Largest, RightLargest), "AC")
	teacher.Get("/classes/1/grades").Has("items.0.points", "200")
}

func TestAGradeSaysThatItWaitsForAContest(t *testing.T) {
	t.Parallel()
	site := Start(t)
	teacher, organiser := site.Teacher("teacher"), site.Teacher("organiser")
	homework := site.Homework(teacher, Sum)
	mei := homework.Student("mei")
	cup := organiser.NewContest(Fields{"freezes_at": FromNow(-time.Minute)}, Sum)
	mei.Do(cup, "/join")
	mei.Await(mei.SubmitIn(cup, Sum, RightSum), "AC")

	const mark, waits = "items.0.assignments.0.problems.0.", "waits for the results of the contest “Spring Cup”"
	teacher.Get("/classes/1/grades").Has(mark+"points", "0").Has(mark+"waits_for.contest", "1").Shows(waits)
	teacher.Get("/classes/1/export?format=csv").Shows(",waits for a contest,0,", waits)
	names, contents := unzip(t, teacher.Get("/classes/1/export?format=zip").Body)
	if len(names) != 1 || !strings.Contains(contents[0], waits) {
		t.Errorf("the code is %q: %q", names, contents)
	}

	organiser.Change(cup, Fields{"by_invitation": true})
	teacher.Get("/classes/1/grades").Has(mark+"waits_for.contest", "null").Hides("Spring Cup")
	mei.Get("/classes/due").Shows(waits)

	organiser.Call("POST "+cup.At("/end"), nil)
	site.Clock.Advance(time.Second)
	organiser.Do(cup, "/thaw")
	teacher.Get("/classes/1/grades").Has(mark+"points", "100").Hides("waits")
}
