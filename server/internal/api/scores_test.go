package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func wrongOn(input int) string {
	return fmt.Sprintf("n = int(input())\nprint(0 if n == %d else 2 * n)\n", input)
}

func putSubtasks(admin Client, small, large string) Reply {
	admin.T.Helper()
	return admin.Put(twice+"/draft/groups", Fields{"groups": []Fields{
		{"name": small, "points": 30}, {"name": large, "points": 70, "aggregation": "sum"},
	}})
}

func TestEveryHiddenTestCostsPointsAndFollowsItsSubtask(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	draftTwice(admin)
	putSubtasks(admin, "small", "large")
	paste(admin, twice, "2", Fields{"group": "small"})
	admin.Call("POST "+twice+"/draft/publish", nil).Is(422).Shows(`subtask \"large\" has no tests`)
	paste(admin, twice, "500", Fields{"group": "large", "points": 80})
	admin.Call("POST "+twice+"/draft/publish", nil).Is(422).Shows(`subtask \"large\" have 80 points`)
	admin.Call("POST "+twice+"/tests/mark", Fields{"names": []string{"test-3"}, "points": 70}).Is(204)
	admin.Put(twice+"/draft/programs/generator",
		Fields{"language": "python", "source": "print(777)", "sizes": []int{1}})
	putSubtasks(admin, "tiny", "huge").Has("default_group", "huge")
	publish(admin, "1")
	admin.Call("POST "+twice+"/tests", Fields{"input": "888"}).Is(201)
	admin.Get(twice+"/tests").Has("items.0.group", "huge")

	learner.Await(learner.Submit("twice", RightDouble), "AC").Has("score", "100").Has("solved", "true")
	for input, score := range map[int]string{1: "76.666667", 2: "70", 777: "76.666667", 888: "76.666667"} {
		learner.Await(learner.Submit("twice", wrongOn(input)), "WA").Has("score", score).Has("solved", "false")
	}
	admin.Call("PUT "+twice+"/draft/default-group", Fields{"group": "large"}).Is(422)
	admin.Put(twice+"/draft/default-group", Fields{"group": "tiny"})
	publish(admin, "3")
	learner.Await(learner.Submit("twice", wrongOn(777)), "WA").Has("score", "70")
}

func TestTheReferenceMustEarnTheFullScore(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	draftTwice(admin)
	putSubtasks(admin, "small", "large")
	paste(admin, twice, "2", Fields{"group": "small"})
	paste(admin, twice, "500", Fields{"group": "large"})
	halvesOn := func(input string) Fields {
		return python("import sys\nif open(sys.argv[1]).read().strip() == '" + input + "':\n" +
			"    open(sys.argv[3] + 'score_multiplier.txt', 'w').write('0.5')\nexit(42)\n")
	}
	admin.Put(twice+"/draft/programs/checker", halvesOn("500"))
	admin.Call("POST "+twice+"/draft/publish", nil).Is(422).Shows("scores 65 of 100").Shows(`subtask \"large\"`)
	admin.Call("POST "+twice+"/health?wait=60s", nil).Is(202).Has("report.sound", "false").Shows("scores 65 of 100")
	admin.Put(twice+"/draft/programs/checker", halvesOn("9"))
	publish(admin, "1")
	admin.Call("POST "+twice+"/tests", Fields{"input": "9"}).Is(422).Shows("would not earn the full score")
	admin.Call("POST "+twice+"/tests", Fields{"input": "8"}).Is(201)
}

func importAndPublish(t *testing.T, admin Client, files ...string) Reply {
	t.Helper()
	return admin.Call("POST /import?name=twice.zip&publish=true", Zip(t, files...)).Is(200)
}

func TestAnImportWhoseReferenceFailsStaysADraft(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	files := append(DoublePackage("twice"), "twice/data/secret/2.in", "3\n", "twice/data/secret/2.ans", "7\n")
	importAndPublish(t, admin, files...).Has("problems.0.published", "false").Shows("gets WA on the test secret/2")
	admin.Get(twice).Has("draft", "true")
}

func TestAnFPSSolutionThatHoldsItsFrameIsPublished(t *testing.T) {
	t.Parallel()
	const item = `<fps><item><title>Twice</title><description>Write twice.</description>
		<test_input>4</test_input><test_output>8</test_output>
		<solution language="Python">n = int(input())` + "\ndef twice(n): return 2 * n\n" + `print(twice(n))</solution>
		<prepend language="Python">n = int(input())</prepend>
		<append language="Python">print(twice(n))</append></item></fps>`
	importAndPublish(t, Start(t).Admin("admin"), "twice.xml", item).Has("problems.0.published", "true")
}

func TestAnImportIsPublishedWithAReferenceThatEarnsTheFullScoreOrNone(t *testing.T) {
	t.Parallel()
	const (
		broken = "import a_module_that_is_missing\n"
		none   = "published with no reference"
	)
	admin := Start(t).Admin("admin")
	for slug, c := range map[string]struct{ first, second, answer, published, says string }{
		"another":    {broken, RightDouble, "2\n", "true", "accepted/b.py is the reference instead"},
		"one-wrong":  {"print(0)", RightDouble, "2\n", "true", "accepted/b.py is the reference instead"},
		"none-runs":  {broken, "def", "2\n", "true", none},
		"slow":       {"while True: pass", broken, "2\n", "true", none},
		"all-differ": {broken, RightDouble, "3\n", "false", "gets WA on the test secret/1"},
	} {
		archive := Zip(t, slug+"/problem.yaml", "name: Twice\n", slug+"/.timelimit", "0.5\n",
			slug+"/data/secret/1.in", "1\n", slug+"/data/secret/1.ans", c.answer,
			slug+"/submissions/accepted/a.py", c.first, slug+"/submissions/accepted/b.py", c.second)
		reply := admin.Call("POST /import?publish=true", archive).Is(200).Shows(c.says)
		reply.Has("problems.0.published", c.published)
		admin.Get("/problems/"+slug+"/draft").Shows("accepted/a.py", "accepted/b.py")
		if c.published == "false" {
			continue
		}
		reply.Has("problems.0.fault", "null")
		admin.Await(admin.Submit(slug, RightDouble), "AC")
		added := admin.Call("POST /problems/"+slug+"/tests", Fields{"input": "21"})
		if c.says == none {
			added.Is(422).Shows("no reference")
		} else {
			added.Is(201).Shows("42")
		}
	}
}

func TestAnImportWhoseScoringWithholdsTheFullScoreStaysADraft(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	files := append(hydroPackage("testlib", testlibChecker("90", "0")), "twice/std/right.py", RightDouble)
	importAndPublish(t, admin, files...).Has("problems.0.published", "false").Shows("must earn the full score")
}

func TestAContestDoesNotPublishADraftWithAnEmptySubtask(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	draftTwice(admin)
	putSubtasks(admin, "small", "large")
	paste(admin, twice, "2", Fields{"group": "small"})
	admin.Call("POST /contests", Fields{
		"title": "Cup", "rules": "ioi", "starts_at": FromNow(time.Hour), "ends_at": FromNow(2 * time.Hour),
		"problems": []string{"twice"},
	}).Is(422).Shows("has no tests")
	admin.Get(twice).Has("draft", "true")
}

func TestAnAddedTestCountsWhereTheCheckerGivesPoints(t *testing.T) {
	t.Parallel()
	for policy, score := range map[string]string{"each-test": "75", "complete-group": "60"} {
		admin := Start(t).Admin("admin")
		importAndPublish(t, admin, polygonPackage("false", policy, testlibChecker("50", "10"))...)
		admin.Call("POST "+twice+"/tests", Fields{"input": "7", "expected": "14"}).Is(201)
		admin.Await(admin.Submit("twice", wrongOn(7)), "WA").Has("score", score)
		admin.Await(admin.Submit("twice", RightDouble), "AC").Has("score", "100")
	}
}

func TestAnInteractorsPointsGoPastACheckerThatGivesNone(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	const interactor = "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\n" +
		"print('points', 50 if int(input()) == 2 * n else 20, file=sys.stderr)\nexit(7)\n"
	files := append(polygonPackage("false", "each-test", "exit(0)"), "talk.py", interactor)
	files[1] = strings.Replace(files[1], "</assets>",
		`<interactor><source path="talk.py" type="python.3"/></interactor></assets>`, 1)
	importAndPublish(t, admin, files...).Has("problems.0.published", "true")
	admin.Await(admin.Submit("twice", wrongOn(2)), "WA").Has("score", "70")
	admin.Await(admin.Submit("twice", RightDouble), "AC").Has("score", "100")

	admin.Call("POST "+twice+"/tests", Fields{"input": "7", "expected": "14"}).Is(201)
	admin.Await(admin.Submit("twice", wrongOn(7)), "WA").Has("score", "75")
	admin.Await(admin.Submit("twice", RightDouble), "AC").Has("score", "100")
}

// testlibChecker gives some points for the right answer, and others for any other.
func testlibChecker(right, wrong string) string {
	return "import sys\nsame = open(sys.argv[2]).read().split() == open(sys.argv[3]).read().split()\n" +
		"print('points', " + right + " if same else " + wrong + ", file=sys.stderr)\nexit(7)\n"
}

func hydroPackage(kind, checker string) []string {
	return []string{
		"twice/problem.yaml", "title: Twice\npid: twice\n", "twice/problem.md", "Double it.",
		"twice/testdata/1.in", "1\n", "twice/testdata/1.out", "2\n", "twice/testdata/check.py", checker,
		"twice/testdata/config.yaml", "checker_type: " + kind + "\nchecker: check.py\n",
	}
}

func polygonPackage(percent, policy, checker string) []string {
	about := strings.NewReplacer("PERCENT", percent, "POLICY", policy).Replace(`<problem short-name="twice">
		<judging treat-points-from-checker-as-percent="PERCENT"><testset name="tests">
			<tests><test points="50" group="a"/><test points="50" group="b"/></tests>
			<groups><group name="a" points-policy="POLICY"/>
				<group name="b" points-policy="POLICY"><dependencies><dependency group="a"/></dependencies></group>
			</groups>
		</testset></judging>
		<assets><checker><source path="check.py" type="python.3"/></checker></assets></problem>`)
	return []string{
		"problem.xml", about, "check.py", checker,
		"tests/01", "1\n", "tests/01.a", "2\n", "tests/02", "2\n", "tests/02.a", "4\n",
	}
}

func TestEachFormatsCheckerGivesPointsAsItsJudgeDoes(t *testing.T) {
	t.Parallel()
	const scoreFile = "import sys\nright = input() == open(sys.argv[2]).read().strip()\n" +
		"open(sys.argv[3] + 'score.txt', 'w').write(%s)\nexit(42 if right else %d)\n"
	icpc := []string{
		"twice/problem.yaml", "problem_format_version: 2025-09\nname: Twice\ntype: scoring\nlimits: {time_limit: 2}\n",
		"twice/statement/problem.en.md", "Double it.",
		"twice/data/sample/1.in", "1\n", "twice/data/sample/1.ans", "2\n",
		"twice/data/secret/a/1.in", "2\n", "twice/data/secret/a/1.ans", "4\n",
		"twice/data/secret/a/test_group.yaml", "max_score: 100\nscore_aggregation: sum\nrequire_pass: sample\n",
		"twice/output_validator/check.py", fmt.Sprintf(scoreFile, "'100' if right else '40'", 42),
	}
	for name, c := range map[string]struct {
		files          []string
		verdict, score string
	}{
		"Hydro, above 1":          {hydroPackage("testlib", testlibChecker("100", "30")), "WA", "30"},
		"Hydro, a share":          {hydroPackage("testlib", testlibChecker("1", "0.3")), "WA", "30"},
		"Hydro, kattis":           {hydroPackage("kattis", fmt.Sprintf(scoreFile, "'30'", 43)), "WA", "30"},
		"Polygon, percent":        {polygonPackage("true", "each-test", testlibChecker("100", "60")), "WA", "60"},
		"Polygon, one percent":    {polygonPackage("true", "each-test", testlibChecker("100", "1")), "WA", "1"},
		"Polygon, too many":       {polygonPackage("false", "each-test", testlibChecker("999", "10")), "WA", "20"},
		"Polygon, complete group": {polygonPackage("false", "complete-group", testlibChecker("50", "0")), "WA", "0"},
		"ICPC, a scored sample":   {icpc, "AC", "40"},
	} {
		t.Run(name, func(t *testing.T) {
			admin := Start(t).Admin("admin")
			importAndPublish(t, admin, c.files...).Has("problems.0.published", "true")
			admin.Await(admin.Submit("twice", "print(999)"), c.verdict).Has("score", c.score).Has("solved", "false")
			admin.Await(admin.Submit("twice", RightDouble), "AC").Has("score", "100").Has("max_score", "100")
		})
	}
}

func TestANewProblemComparesByLinesAndAnICPCPackageByTokens(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	const indented = "print('', 2 * int(input()))"
	draftTwice(admin)
	admin.Call("POST "+twice+"/draft/try", python(indented)).Is(200).Has("verdict", "WA").Shows("only the layout")
	admin.Put(twice+"/draft/declaration", Fields{"kind": "function", "signature": "int f(int n)"}).Hides(`"lines"`)
	admin.Put(twice+"/draft/declaration", Fields{"kind": "stdio"}).Has("comparison.name", "lines")
	importAndPublish(t, admin, DoublePackage("double")...)
	admin.Await(admin.Submit("double", indented), "AC")
}
