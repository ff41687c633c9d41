package server_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const asksForANumber = "print(2 * int(input('Enter a number: ')))"

// quotedJSON is a value as a string of SQL.
func quotedJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return "'" + strings.ReplaceAll(string(text), "'", "''") + "'"
}

// plantFinding stores what a job found out about the first submission.
func plantFinding(t *testing.T, site *sitetest.Site, kind worker.Kind, result any) {
	t.Helper()
	site.Execute(fmt.Sprintf(`INSERT OR REPLACE INTO findings VALUES (1, '%s', %s)`, kind, quotedJSON(t, result)))
}

func marked(kind finding.Kind, marker string) []finding.Finding {
	return []finding.Finding{{Kind: kind, Line: 1, Message: phrase.Verbatim(marker)}}
}

func TestNoRouteLeaksADiagnosis(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	admin, teacher := site.Admin("admin"), site.Teacher("teacher")
	admin.Call("POST /import?publish=true", markedPackage(t, listedSlug, "Twice", "Double it.")).Is(200)
	homework := site.Homework(teacher, listedSlug)
	mei := homework.Student("mei")
	sent := mei.Submit(listedSlug, printsOnHiddenDouble)
	mei.Await(sent, "WA")
	for _, reader := range []sitetest.Client{mei, teacher} {
		reader.Get(sent + "/diagnosis?wait=5m")
	}
	notes := slices.Concat(marked(finding.Overflow, "MARK_NOTE"), marked(finding.Warning, "MARK_WARNING"))
	site.Execute(fmt.Sprintf(
		`UPDATE reports SET report = json_set(report, '$.findings', json(%s), '$.failure.findings', json(%s))`,
		quotedJSON(t, notes), quotedJSON(t, marked(finding.Exception, "MARK_FAILURE"))))
	repair := &diagnose.Repair{Source: "MARK_REPAIRED", Lines: []int{1}, Change: phrase.Verbatim("MARK_CHANGE")}
	markers := map[worker.Kind]string{worker.Diagnose: "MARK_FULL", worker.GeneratedDiagnose: "MARK_KEPT"}
	for kind, marker := range markers {
		plantFinding(t, site, kind, diagnose.Diagnosis{Findings: marked(finding.Memory, marker), Repair: repair})
	}
	for _, kind := range []worker.Kind{worker.Counterexample, worker.GeneratedCounterexample} {
		plantFinding(t, site, kind, sitetest.Fields{"verdict": "WA", "findings": marked(finding.Format, "MARK_SMALL")})
	}

	var (
		open    = []string{"MARK_KEPT", "MARK_SMALL", "MARK_WARNING"}
		secret  = []string{"MARK_FULL", "MARK_NOTE", "MARK_FAILURE"}
		repairs = []string{"MARK_REPAIRED", "MARK_CHANGE"}
		all     = slices.Concat(open, secret, repairs)
	)
	student := signedInWalker(t, mei, "mei")
	reading := terrain{slugs: []string{listedSlug}, users: []string{"mei"}, submissions: 1}.steps(t)
	// assign also checks whether Run explains a failure.
	assign := func(choices sitetest.Fields, findings string) {
		t.Helper()
		choices["title"], choices["due_at"] = "Week 1", site.FromNow(time.Hour)
		choices["problems"] = []sitetest.Fields{{"slug": listedSlug}}
		teacher.Put(homework.Path, choices)
		mei.Call("POST /runs", sitetest.Python(listedSlug, asksForANumber)).Has("cases.0.findings.#", findings)
	}
	expectMarkers(t, student, reading, open, slices.Concat(secret, repairs))
	expectMarkers(t, signedInWalker(t, site.Learner("outsider"), "outsider"), reading, nil, all)
	assign(sitetest.Fields{"shows_repairs": true}, "1")
	expectMarkers(t, student, reading, slices.Concat(open, repairs), secret)
	assign(sitetest.Fields{"shows_tests": true}, "1")
	expectMarkers(t, student, reading, secret, repairs)
	assign(sitetest.Fields{"shows_diagnosis": false, "shows_tests": true, "shows_repairs": true}, "0")
	expectMarkers(t, student, reading, nil, all)
	mei.Call("GET "+sent+"/diagnosis", nil).Is(404).Shows("assignment of yours")

	site.Clock.Advance(2 * time.Hour)
	expectMarkers(t, student, reading, slices.Concat(secret, repairs), nil)
	running := sitetest.Fields{"starts_at": site.FromNow(0), "ends_at": site.FromNow(time.Hour)}
	cup := admin.NewContest(running, listedSlug)
	mei.Do(cup, "/join")
	expectMarkers(t, student, reading, nil, all)
	mei.Call("POST /runs", sitetest.PythonIn(cup, listedSlug, asksForANumber)).Has("cases.0.findings.#", "0")
}

func TestOnlyThoseWhoMaySeeItAreToldWhatTheCheckedBuildFound(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	judgetest.Need(t, site.Config.Judge, "cpp")
	admin, homework := site.Admin("admin"), site.Homework(site.Teacher("teacher"), sitetest.Largest)
	mei := homework.Student("mei")
	overruns := sitetest.Fields{"problem": sitetest.Largest, "language": "cpp", "source": `class Solution { public:
		int largest(vector<int>& nums) { volatile int past = nums[nums.size()]; return 3; } };`}
	mei.Call("POST /runs", overruns).Has("verdict", "RE").Shows("nums[3]")
	homework.Teacher.Put(homework.Path, sitetest.Fields{
		"title": "Week 1", "due_at": site.FromNow(time.Hour), "shows_diagnosis": false,
		"problems": []sitetest.Fields{{"slug": sitetest.Largest}},
	}).Has("shows_diagnosis", "false").Has("shows_repairs", "false")
	mei.Call("POST /runs", overruns).Has("verdict", "RE").Hides("nums[3]", "line 2")
	mei.Do(admin.NewContest(sitetest.Fields{}, sitetest.Largest), "/join")
	mei.Call("POST /runs", overruns).Has("verdict", "AC")
}

func TestRunTellsNothingOfAnAnswerThatItWithholds(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	teacher := site.Teacher("teacher")
	teacher.Call("POST /import?publish=true", markedPackage(t, secretSlug, "Twice", "Double it.")).Is(200)
	mei := site.Homework(teacher, secretSlug).Student("mei")
	prompts := sitetest.Python(secretSlug, asksForANumber, "21")
	teacher.Call("POST /runs", prompts).Has("cases.0.findings.0.cause", "prompt")
	mei.Call("POST /runs", prompts).Has("cases.0.unchecked", "true").Has("cases.0.findings.#", "0")
}
