package server_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const (
	secretSlug, listedSlug       = "veiled", "twice"
	editorialFile, statementFile = "proof.svg", "tool.txt"
	// The solutions spell what they print in lower case, so that their own source holds no marker.
	printsOnHiddenDouble = "import sys\nn = int(input())\nif n > 1: print('mark_print'.upper(), file=sys.stderr)\nprint(2 * n if n == 1 else 0)\n"
	printsOnHiddenSum    = "class Solution:\n    def sum(self, a, b):\n        if (a, b) == (1, 2): return 3\n        print('mark_shrunk'.upper())\n        return -1\n"
	markedChecker        = `import sys
right = sys.stdin.read().split() == open(sys.argv[2]).read().split()
if not right: open(sys.argv[3] + "/judgemessage.txt", "w").write("mark_checker".upper())
sys.exit(42 if right else 43)
`
)

func markedPackage(t *testing.T, slug, title, statement string) string {
	t.Helper()
	files := []string{
		"problem.yaml", "name: " + title + "\nvalidation: custom\n", ".timelimit", "2\n",
		"problem_statement/problem.en.md", statement,
		"solution/solution.en.md", "MARK_EDITORIAL ![](" + editorialFile + ")",
		"solution/" + editorialFile, "<svg>MARK_FIGURE</svg>", "attachments/" + statementFile, "MARK_DOWNLOAD",
		"data/sample/1.in", "1\n", "data/sample/1.ans", "2\n", "data/secret/1.in", "734003317\n", "data/secret/1.ans", "1468006634\n",
		"output_validators/check/check.py", markedChecker, "submissions/accepted/good.py", sitetest.RightDouble,
	}
	for i := 0; i < len(files); i += 2 {
		files[i] = slug + "/" + files[i]
	}
	return sitetest.Zip(t, files...)
}

// typedInputs try an input whose answer is 864397462 in each form that some route takes.
func typedInputs(slug string) (bodies []string) {
	input, source := "432198731", "print(0)"
	if slug == sitetest.Sum {
		input, source = "432198731\n432198731", sitetest.WrongSum
	}
	for _, body := range []sitetest.Fields{
		sitetest.Python(slug, source, input), sitetest.PythonIn("/contests/1", slug, source, input), {"input": input},
		{"problem": slug, "language": "python", "source": source, "input": input},
	} {
		text, _ := json.Marshal(body) //nolint:errchkjson // Strings always have an encoding.
		bodies = append(bodies, string(text))
	}
	return append(bodies, url.Values{"input": {input}, "problem": {slug}}.Encode())
}

func TestNoRouteHelpsOrLeaksDuringAContest(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	admin, mei, rival, outsider := site.Admin("admin"), site.Learner("mei"), site.Learner("rival"), site.Learner("outsider")
	admin.Call("POST /import?publish=true", markedPackage(t, listedSlug, "Twice", "Double it.")).Is(200).Has("problems.0.published", "true")
	admin.Call("POST /import", markedPackage(t, secretSlug, "MARK_TITLE", "MARK_STATEMENT")).Is(200)

	// Before the contest, practice gives both of them all the help that there is.
	for _, learner := range []sitetest.Client{mei, outsider} {
		learner.Await(learner.Submit(listedSlug, printsOnHiddenDouble), "WA").Shows("734003317", "MARK_CHECKER", "MARK_PRINT")
		learner.Await(learner.Submit(listedSlug, sitetest.RightDouble), "AC")
		learner.Get(learner.Submit(sitetest.Sum, printsOnHiddenSum) + "/counterexample?wait=60s").Shows("MARK_SHRUNK")
	}
	shared := rival.Submit(listedSlug, sitetest.RightDouble+"# MARK_SHARED\n")
	rival.Await(shared, "AC")
	rival.Put(shared+"/share", sitetest.Fields{"note": "MARK_NOTE"})

	cup := admin.NewContest(sitetest.Fields{"starts_at": sitetest.FromNow(time.Hour)}, secretSlug, listedSlug, sitetest.Sum)
	mei.Do(cup, "/join")
	rival.Do(cup, "/join")
	contestant := signedInWalker(t, mei, "mei")
	outsiders := []walker{signedInWalker(t, outsider, "outsider"), {Client: site.Visitor(), name: "a visitor"}}
	problemMarkers := []string{"MARK_TITLE", "MARK_STATEMENT", secretSlug}
	ground := terrain{slugs: []string{secretSlug}, users: []string{"mei", "rival"}, submissions: 1}
	walkUnaware(t, contestant, ground.steps(t), problemMarkers)

	admin.Change(cup, sitetest.Fields{"starts_at": sitetest.FromNow(-time.Minute), "freezes_at": sitetest.FromNow(0)})
	mei.Await(mei.SubmitIn(cup, secretSlug, printsOnHiddenDouble), "WA")
	mei.Await(mei.SubmitIn(cup, sitetest.Sum, printsOnHiddenSum), "WA")
	rival.Await(rival.SubmitIn(cup, listedSlug, "# MARK_RIVAL\nwhile True: print(1 << 9999)\n"), "OLE")
	rival.Call("POST "+cup.At("/clarifications"), sitetest.Fields{"text": "MARK_QUESTION"}).Is(201)
	admin.Call("POST "+cup.At("/announcements"), sitetest.Fields{"text": "MARK_ANNOUNCEMENT"}).Is(201)

	practiceMarkers := []string{
		"734003317", "1468006634", "864397462", "MARK_PRINT", "MARK_CHECKER", "MARK_SHRUNK",
		"MARK_EDITORIAL", "MARK_FIGURE", "MARK_SHARED", "MARK_NOTE",
	}
	rivalMarkers := []string{"MARK_RIVAL", "MARK_QUESTION", `"verdict":"OLE"`, `data-verdict="OLE"`}
	helpMarkers := slices.Concat(practiceMarkers, rivalMarkers)
	insideMarkers := append(problemMarkers, "MARK_ANNOUNCEMENT")
	ground.slugs, ground.submissions, ground.bodies = []string{secretSlug, listedSlug, sitetest.Sum}, 10, typedInputs
	steps := ground.steps(t)
	seen := walkFor(t, contestant, steps, slices.Concat(helpMarkers, insideMarkers))
	for _, marker := range helpMarkers {
		if where, leaked := seen[marker]; leaked {
			t.Errorf("a contestant finds %s at %s", marker, where)
		}
	}
	for _, w := range outsiders {
		walkUnaware(t, w, steps, slices.Concat(rivalMarkers, insideMarkers))
	}

	// The controls: the same walk shows a contestant what is theirs, an outsider all the help,
	// and the manager everything.
	harmless := slices.DeleteFunc(steps, func(s step) bool { return s.method != "GET" && s.address != "/api/v1/runs" })
	expectMarkers(t, outsiders[0], harmless, practiceMarkers, nil)
	managerSaw := walkFor(t, signedInWalker(t, admin, "admin"), harmless, slices.Concat(helpMarkers, insideMarkers))
	for _, marker := range slices.Concat(helpMarkers, insideMarkers) {
		if managerSaw[marker] == "" || (slices.Contains(insideMarkers, marker) && seen[marker] == "") {
			t.Errorf("the walk cannot find %s; the manager saw %v", marker, slices.Collect(maps.Keys(managerSaw)))
		}
	}
}

// walkFor says where each marker was first seen.
func walkFor(t *testing.T, w walker, steps []step, markers []string) map[string]string {
	t.Helper()
	seen := map[string]string{}
	for i := 0; i < len(steps) && len(seen) < len(markers); i++ {
		reply := w.take(steps[i])
		if strings.HasPrefix(reply, "500") {
			t.Errorf("%s fails for %s", steps[i], w.name)
		}
		for _, marker := range markers {
			if seen[marker] == "" && strings.Contains(reply, marker) {
				seen[marker] = steps[i].String()
			}
		}
	}
	return seen
}

// walkUnaware finds no marker. A reply may repeat the hidden problem's slug, but only as it would one that does not exist.
func walkUnaware(t *testing.T, w walker, steps []step, markers []string) {
	t.Helper()
	unknown := strings.NewReplacer(secretSlug, "absent")
	for _, s := range steps {
		reply := w.take(s)
		if twin := (step{s.method, unknown.Replace(s.address), unknown.Replace(s.body), s.asScript}); twin != s {
			other := w.take(twin)
			again := func() (string, string) { return unknown.Replace(w.take(s)), w.take(twin) }
			if difference := steadyDifference(unknown.Replace(reply), other, again); difference != "" {
				t.Errorf("%s tells %s that the hidden problem exists: %s", s, w.name, difference)
			}
			reply = strings.ReplaceAll(reply, secretSlug, "") + other
		}
		for _, marker := range markers {
			if strings.Contains(reply, marker) {
				t.Errorf("%s finds %s at %s", w.name, marker, s)
			}
		}
	}
}

// fleeting are the parts of a reply that change by themselves: what is left of a contest,
// when a token was last used, and a form's stamp.
var fleeting = regexp.MustCompile(`data-(countdown|left)="\d+"|<time .*?</time>|name="form_stamp" value="[^"]*"`)

// steadyDifference overlooks replies that vary by themselves, such as a random problem.
func steadyDifference(a, b string, again func() (string, string)) string {
	difference := firstDifference(a, b)
	for try := 0; difference != "" && try < 20; try++ {
		if nextA, nextB := again(); firstDifference(a, nextA) != "" || firstDifference(b, nextB) != "" {
			return ""
		}
	}
	return difference
}

func firstDifference(a, b string) string {
	if a == b {
		return "" // Most are, and the search for fleeting parts is slow.
	}
	a, b = fleeting.ReplaceAllString(a, ""), fleeting.ReplaceAllString(b, "")
	if a == b {
		return ""
	}
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	around := func(text string) string { return text[max(0, at-80):min(len(text), at+80)] }
	return fmt.Sprintf("%q against %q", around(a), around(b))
}

// differencesBetween takes each step on two sites, at the given addresses.
func differencesBetween(twins [2]string, w walker, steps []step) (found []string) {
	at := func(twin int, s step) string {
		w.URL = twins[twin]
		return strings.ReplaceAll(w.take(s), w.URL, "")
	}
	for _, s := range steps {
		both := func() (string, string) { return at(0, s), at(1, s) }
		if difference := steadyDifference(at(0, s), at(1, s), both); difference != "" {
			found = append(found, fmt.Sprintf("%s: %s", s, difference))
		}
	}
	return found
}

func TestContestsThatDifferInAFrozenVerdictLookTheSame(t *testing.T) {
	t.Parallel()
	origin := sitetest.Start(t)
	admin, mei, rival := origin.Admin("admin"), origin.Learner("mei"), origin.Learner("rival")
	outsider := origin.Learner("outsider")
	cup := admin.NewContest(nil, sitetest.Sum, sitetest.Largest)
	mei.Do(cup, "/join")
	rival.Do(cup, "/join")
	mei.Await(mei.SubmitIn(cup, sitetest.Largest, sitetest.RightLargest), "AC")
	outsider.Await(outsider.Submit(sitetest.Sum, sitetest.RightSum), "AC")
	admin.Change(cup, sitetest.Fields{"freezes_at": sitetest.FromNow(0)})
	watchers := []walker{{Client: origin.Visitor(), name: "a visitor"}, signedInWalker(t, outsider, "outsider"), signedInWalker(t, rival, "rival")}
	origin.Stop()

	var twins [2]string
	for i, attempt := range [][2]string{{sitetest.RightSum, "AC"}, {sitetest.WrongSum, "WA"}} {
		twins[i] = sitetest.Start(t, func(c *server.Config) {
			if err := os.CopyFS(c.DataDir, os.DirFS(origin.Config.DataDir)); err != nil {
				t.Fatal(err)
			}
		}).URL
		mei.URL = twins[i]
		mei.Await(mei.SubmitIn(cup, sitetest.Sum, attempt[0]), attempt[1])
	}
	differences := func(w walker, steps []step) []string { return differencesBetween(twins, w, steps) }
	steps := terrain{slugs: []string{sitetest.Sum}, users: []string{"mei"}, submissions: 3}.steps(t)
	for _, w := range watchers {
		for _, difference := range differences(w, steps) {
			t.Errorf("%s can tell them apart at %s", w.name, difference)
		}
	}

	// The end alone shows nothing. The control: the thaw does, wherever results count.
	telling := slices.DeleteFunc(steps, func(s step) bool {
		return s.asScript || !slices.Contains([]string{"/contests/1/scoreboard", "/api/v1/leaderboard", "/api/v1/problems/sum", "/users/mei", "/submissions/3"}, s.address)
	})
	end := sitetest.FromNow(0)
	for _, admin.URL = range twins {
		admin.Change(cup, sitetest.Fields{"ends_at": end})
	}
	if found := differences(watchers[1], telling); found != nil {
		t.Errorf("after the end, they differ at %q", found)
	}
	for _, admin.URL = range twins {
		admin.Do(cup, "/thaw")
	}
	if found := differences(watchers[1], telling); len(found) != 5 {
		t.Errorf("after the thaw, they differ only at %q", found)
	}
}
