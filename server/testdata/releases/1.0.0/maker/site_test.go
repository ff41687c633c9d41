package maker

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/reference/sudoku"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const (
	rightTotal  = "class Solution:\n    def total(self, nums):\n        return sum(nums)  # 求和\n"
	firstThree  = "class Solution:\n    def total(self, nums):\n        return sum(nums[:3])\n"
	rightPoker  = "def IsContinuous(numbers):\n    r = [n for n in numbers if n]\n    return max(r) - min(r) < 5 and len(set(r)) == len(r)\n"
	rightTwoSum = "def twoSum(nums, target):\n    at = {n: i for i, n in enumerate(nums)}\n" +
		"    return next([i, at[target - n]] for i, n in enumerate(nums) if at.get(target - n, i) != i)\n"
	figure = `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>`
	// checker fails, as a judge, on the output "boom".
	checker = "import sys\nout = sys.stdin.read().split()\nassert out != ['boom']\nsys.exit(42 if out == open(sys.argv[2]).read().split() else 43)\n"
)

func python(source string) Fields { return Fields{"language": "python", "source": source} }

func (m *maker) people() {
	for name, flags := range map[string][]string{"admin": {"--admin"}, "teacher": {"--teacher"}, "learner": nil, "学生": nil, "late": nil, "gone": nil} {
		password := "密码 of " + name
		m.duipai(password, append([]string{"user", "add", name, "--password-stdin"}, flags...)...)
		m.accounts[name] = &account{Password: password, Token: m.duipai("", "user", "token", name, "--label", "laptop of "+name)}
	}
	m.accounts["learner"].Session = m.browser().visit("/signin", url.Values{"name": {"learner"}, "password": {m.accounts["learner"].Password}})
	m.page("learner", "/settings", "laptop of learner")
	m.duipai("", "user", "disable", "gone")
	m.accounts["gone"].Password = ""
	m.refused("gone", "/me", 401)
	for name, role := range map[string]string{"admin": "admin", "teacher": "teacher", "学生": "learner"} {
		m.api("admin", "/users?q="+url.QueryEscape(name), "items.0.user", name, "items.0.role", role, "items.0.disabled", false)
	}
	m.api("admin", "/users?q=gone", "items.0.disabled", true)
	m.keep("learner", "/users/learner", "joined_at")

	provider := StartProvider(m.T)
	m.do("admin", "PUT /settings/oidc", provider.Settings(&Site{URL: m.url}))
	provider.Vouch(Fields{"sub": "1", "email": "linked@example.org"})
	newcomer := m.browser()
	newcomer.visit("/signin/oidc", nil)
	m.accounts["linked"] = &account{Session: newcomer.visit("/signin/oidc/name", url.Values{"name": {"linked"}})}
	m.page("linked", "/settings", "linked@example.org")
	m.api("admin", "/settings/oidc", "name", "Campus", "issuer", provider.URL, "client_id", ClientID, "has_secret", true)

	m.do("admin", "PATCH /settings/site", Fields{"name": "Old Judge 老站", "time_zone": "Asia/Shanghai", "registration_open": false})
	m.api("", "/settings/site", "name", "Old Judge 老站", "time_zone", "Asia/Shanghai", "registration_open", false)
	m.page("", "/", "Old Judge 老站")
	m.do("admin", "PUT /settings/stress", Fields{"seconds_per_hour": 0})
	m.api("admin", "/settings/stress", "seconds_per_hour", 0)
}

func (m *maker) paste(slug, input string, marks Fields) {
	id := m.do("admin", "POST /problems/"+slug+"/batches/paste", Fields{"input": input}).At("id")
	m.do("admin", "POST /problems/"+slug+"/batches/"+id+"/apply", marks)
}

func (m *maker) publish(slug string) {
	m.do("admin", "POST /problems/"+slug+"/draft/publish", nil)
	m.do("admin", "GET /problems/"+slug+"/health?wait=120s", nil)
}

// authored writes a function problem, which then has a draft that differs from it, and a problem that is only a draft.
func (m *maker) authored() {
	const problem, draft = "/problems/add-up", "/problems/add-up/draft"
	m.do("admin", "POST /problems", Fields{"title": Fields{"en": "Add up"}, "kind": "function"})
	m.do("admin", "PUT "+draft+"/about", Fields{
		"title": Fields{"en": "Add up", "zh": "求和"}, "difficulty": "medium", "tags": []string{"array"}, "credits": Fields{"source": "An old exam"},
		"statement": Fields{"en": "Add them all. ![](figure.svg)", "zh": "把它们加起来。"}, "editorial": Fields{"en": "## Hint\n\nUse a loop."},
	})
	m.do("admin", "PUT "+draft+"/declaration", Fields{"kind": "function", "signature": "int total(int[] nums)", "constraints": "1 <= nums.length <= 12\n0 <= nums[i] <= 99"})
	m.do("admin", "PUT "+draft+"/limits", Fields{"time_ms": 1500, "memory_mib": 128})
	m.do("admin", "PUT "+draft+"/programs/reference", python(rightTotal))
	m.do("admin", "PUT "+draft+"/solution", Fields{"name": "three", "language": "python", "source": firstThree, "permitted": []string{"WA"}})
	m.do("admin", "POST "+draft+"/attachment/upload?name=figure.svg", figure)
	m.paste("add-up", "[1,2]", Fields{"sample": true})
	m.publish("add-up")
	m.api("learner", problem, "title", "Add up", "difficulty", "medium", "kind", "function", "tags.0", "array", "points", 20, "revision", 1,
		"examples.0.input", "[1,2]", "examples.0.output", 3, "time_limit_ms", 1500, "memory_limit_mib", 128, "attachments.0", "figure.svg")
	m.api("learner", problem+"?locale=zh", "title", "求和")
	m.api("learner", problem+"/editorial", "hints.0", "Use a loop.")
	m.page("learner", problem, "Add them all.", "An old exam")
	m.page("learner", problem+"/files/figure.svg", figure)
	m.api("admin", problem+"/health", "report.sound", true)
	m.keep("admin", problem+"/health", "checked_at")

	right := m.submit("learner", Python("add-up", rightTotal), "AC")
	m.do("learner", "PUT "+right+"/share", Fields{"note": "One line <b>"})
	m.api("admin", problem+"/solutions", "items.#", 1, "items.0.user", "learner", "items.0.note", "One line <b>", "items.0.source", rightTotal)
	wrong := m.submit("学生", Python("add-up", firstThree), "WA")
	m.keep("学生", wrong, "failure.input", "failure.expected", "failure.actual")
	m.keep("学生", wrong+"/counterexample", "input", "expected", "actual")
	m.page("学生", wrong, "nums[:3]")
	broken := m.submit("学生", Python("add-up", "def total(:\n"), "CE")
	m.keep("学生", broken, "compile_output")
	crashed := m.submit("学生", Python("add-up", "def total(nums):\n    print('before')\n    return 1 // 0\n"), "RE")
	m.keep("学生", crashed, "failure.message", "failure.stdout")
	m.submit("学生", Python("add-up", "def total(nums):\n    while True: pass\n"), "TLE")

	// It knows the fixed tests by heart, so a fresh test fails it, and is kept for its author.
	tests, known := m.do("admin", "GET "+problem+"/tests?limit=200", nil), []string{}
	count, _ := strconv.Atoi(tests.At("items.#"))
	for i := range count {
		known = append(known, tests.At(fmt.Sprint("items.", i, ".input")))
	}
	byHeart := Python("add-up", "def total(nums):\n    return sum(nums) if nums in ["+strings.Join(known, ",")+"] else -1\n")
	fresh := m.do("学生", "GET "+m.submit("学生", byHeart, "WA"), nil).Has("failure.origin", "fresh").At("failure.input")
	m.api("admin", "/proposals?problem=add-up", "items.0.found_by", "fresh", "items.0.user", "学生", "items.0.state", "open")
	m.stillJudges("学生", byHeart, "verdict", "WA", "failure.input", fresh)
	m.stillJudges("late", Python("add-up", rightTotal), "verdict", "AC", "tests_total", m.do("learner", "GET "+right, nil).At("tests_total"))
	m.stillJudges("late", Python("add-up", firstThree), "verdict", "WA")
	m.then("late", "POST /runs", Python("add-up", rightTotal, "[40,2]"), 200, "cases.0.expected", 42)

	m.do("admin", "PUT "+draft+"/limits", Fields{"time_ms": 2500, "memory_mib": 128})
	batch := problem + "/batches/" + m.do("admin", "POST "+problem+"/batches/paste", Fields{"input": "[7,8,9,10,11]"}).At("id")
	m.api("admin", draft, "unpublished", true, "revision", 1, "limits.time_ms", 2500, "declaration.signature", "int total(int[] nums)", "changed_by", "admin")
	m.api("admin", draft+"/programs/reference", "source", rightTotal)
	m.api("admin", draft+"/solution?name=three", "source", firstThree, "permitted.0", "WA")
	m.api("admin", batch, "added.0.expected", "45\n")
	m.page("admin", "/admin"+problem+"/edit", "int total(int[] nums)")
	m.then("admin", "POST "+batch+"/apply", Fields{}, 200, "added", 1)
	m.then("admin", "POST "+draft+"/publish", nil, 200, "revision", 2)

	m.do("teacher", "POST /problems", Fields{"slug": "unfinished", "title": Fields{"zh": "未完成"}, "kind": "class"})
	m.api("teacher", "/problems/unfinished/draft", "revision", 0, "about.title.zh", "未完成", "declaration.kind", "class")
	m.refused("learner", "/problems/unfinished", 404)
}

// stillJudges records a submission that is sent when the site has been opened. queued gives it its id.
func (m *maker) stillJudges(name string, body Fields, values ...any) {
	m.then(name, "POST /submissions", body, 202)
	m.then(name, "GET /submissions/NEXT?wait=120s", nil, 200, values...)
}

// imported brings in a standard-input problem, and then gives it a checker and subtasks.
func (m *maker) imported() {
	const problem, draft = "/problems/twice", "/problems/twice/draft"
	archive := filepath.Join(m.TempDir(), "twice.zip")
	m.must(os.WriteFile(archive, []byte(Zip(m.T, DoublePackage("twice")...)), 0o600))
	m.duipai("", "import", archive, "--publish")
	first := m.submit("learner", Python("twice", RightDouble), "AC")
	m.api("learner", first, "revision", 1)

	m.do("admin", "PUT "+draft+"/programs/checker", python(checker))
	m.do("admin", "PUT "+draft+"/groups", Fields{"groups": []Fields{
		{"name": "small", "points": 30, "aggregation": "min"}, {"name": "large", "points": 70, "aggregation": "min", "needs": []string{"small"}},
	}})
	tests := m.do("admin", "GET "+draft+"/tests", nil)
	m.do("admin", "POST "+problem+"/tests/mark", Fields{"names": []string{tests.At("items.0.name")}, "group": "small"})
	m.do("admin", "POST "+problem+"/tests/mark", Fields{"names": []string{tests.At("items.1.name")}, "group": "large"})
	m.publish("twice")
	m.api("learner", problem, "title", "Twice", "kind", "stdio", "revision", 2, "time_limit_ms", 2000, "groups.1.points", 70, "groups.1.needs.0", "small")
	m.api("admin", draft+"/tests", "items.#", 2, "items.1.input", "500\n", "items.1.expected", "1000\n")
	partial := m.submit("学生", Python("twice", DoubleOfSmall), "WA")
	m.api("学生", partial, "score", 30, "max_score", 100, "groups.0.verdict", "AC", "groups.1.verdict", "WA")
	failed := m.submit("学生", Python("twice", "print('boom')\n"), "JE")
	m.api("admin", "/faults", "items.0.problem", "twice", "items.0.submission", filepath.Base(failed))
	m.stillJudges("late", Python("twice", DoubleOfSmall), "verdict", "WA", "score", 30, "failure.input", "500\n")

	m.do("admin", "POST "+problem+"/rejudge-preview?wait=120s", Fields{"submission": number(filepath.Base(first))}).Has("done", "true")
	m.api("admin", problem+"/rejudge-preview", "done", true, "judged", 1, "changes.0.new_score", 100)
	m.then("admin", "POST "+problem+"/rejudge-preview/apply", nil, 200, "changed", 1)
	m.then("learner", "GET "+first, nil, 200, "verdict", "AC", "revision", 2, "score", 100)
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func (m *maker) builtIn() {
	const problem = "/problems/poker-straight"
	m.do("admin", "PUT "+problem+"/override", Fields{"time_ms": 3000, "statement": Fields{"en": "Our own words."}})
	m.do("admin", "POST "+problem+"/tests", Fields{"input": "[9,13,0,11,10]"})
	m.do("admin", "PUT "+problem+"/tests/1", Fields{"input": "[13,9,0,11,10]"})
	m.do("admin", "POST "+problem+"/tests", Fields{"input": "[12,2,0,7,4]"})
	m.do("admin", "DELETE "+problem+"/tests/2", nil)
	m.api("learner", problem, "time_limit_ms", 3000, "statement", "Our own words.")
	m.api("admin", problem+"/tests/1", "input", "[13,9,0,11,10]", "expected", true)
	m.refused("admin", problem+"/tests/2", 404)
	m.do("admin", "PUT /problems/valid-sudoku/visibility", Fields{"hidden": true})
	m.refused("learner", "/problems/valid-sudoku", 404)

	m.submit("learner", Python("poker-straight", rightPoker), "AC")
	offer := func(input string) string {
		return "/proposals/" + m.do("learner", "POST "+problem+"/proposals", Fields{"input": input}).At("id")
	}
	open, rejected := offer("[8,0,12,3,5]"), offer("[7,0,12,3,5]")
	m.do("admin", "POST "+rejected+"/reject", nil)
	m.do("admin", "GET "+open+"/preview?wait=120s", nil).Has("done", "true")
	m.api("admin", open, "input", "[8,0,12,3,5]", "expected", false, "state", "open", "found_by", "learner", "user", "learner")
	m.api("admin", open+"/preview", "done", true, "judged", 1, "changed", 0)
	m.api("admin", rejected, "state", "rejected")
	m.stillJudges("late", Python("poker-straight", "def IsContinuous(numbers):\n    if numbers == [13,9,0,11,10]: return False\n"+
		strings.SplitN(rightPoker, "\n", 2)[1]), "verdict", "WA", "failure.origin", "added")
	m.then("admin", "POST "+open+"/approve", nil, 200, "test.input", "[8,0,12,3,5]")
}

func (m *maker) practice() {
	list := "/lists/" + m.do("admin", "POST /lists", Fields{"title": Fields{"en": "First steps"}, "lines": []string{"# Sums | 求和", "add-up", "twice"}}).At("id")
	m.api("learner", list, "title", "First steps", "solved", 2, "chapters.0.title", "Sums", "chapters.0.problems.1.slug", "twice")
	m.page("learner", list, "First steps", "Twice")
	m.do("learner", "GET /daily", nil)
	growth := m.submit("admin", Python("two-sum", rightTwoSum), "AC") + "/growth"
	m.do("admin", "GET "+growth+"?wait=120s", nil)
	m.keep("admin", growth, "points.#", "points.0.time_ms", "trend")

	deal := func() Fields {
		puzzle := m.do("learner", "POST /sudoku/deal", Fields{"grade": 1}).At("puzzle")
		solution, _ := sudoku.MustParse(puzzle).Solve(1)
		return Fields{"puzzle": puzzle, "grid": solution.String()}
	}
	m.do("learner", "POST /sudoku/check", deal())
	m.api("", "/sudoku/leaderboard?grade=1", "items.#", 1, "items.0.user", "learner", "items.0.solved", 1)
	m.then("learner", "POST /sudoku/check", deal(), 200, "standing", "counted")
}

func (m *maker) class() {
	class := "/classes/" + m.do("teacher", "POST /classes", Fields{"name": "Programming 一班", "term": "Autumn", "time_zone": "Europe/Berlin"}).At("id")
	code := m.do("teacher", "POST "+class+"/code", nil).At("code")
	m.do("学生", "POST /classes/join", Fields{"code": code, "number": "007", "section": "A"})
	slip := m.do("teacher", "POST "+class+"/roster", Fields{"prefix": "s", "rows": []Fields{{"number": "008", "full_name": "Second Student"}}})
	m.accounts["s008"] = &account{Password: slip.At("passwords.0.password"), Token: m.duipai("", "user", "token", "s008")}
	m.do("teacher", "POST "+class+"/assistants", Fields{"user": "learner"})
	assignment := class + "/assignments/" + m.do("teacher", "POST "+class+"/assignments", Fields{
		"title": "Week 1", "instructions": "Work *alone*.", "due_at": FromNow(time.Hour), "closes_at": FromNow(48 * time.Hour), "late_percent": 10,
		"problems": []Fields{{"slug": "add-up", "points": 60}, {"slug": "twice", "points": 40}},
	}).At("id")
	m.do("teacher", "PUT "+assignment+"/extensions/"+slip.At("passwords.0.id"), Fields{"due_at": FromNow(5 * time.Hour)})
	m.submit("s008", Python("add-up", rightTotal), "AC")
	m.submit("s008", Python("twice", DoubleOfSmall), "WA")
	m.submit("学生", Python("add-up", firstThree), "WA")
	mistakes := assignment + "/problems/add-up/misconceptions?wait=120s"
	m.do("teacher", "GET "+mistakes, nil).Has("progress", "null")

	m.api("teacher", class, "name", "Programming 一班", "term", "Autumn", "time_zone", "Europe/Berlin", "code", code, "students", 2)
	m.api("learner", class, "role", "assistant")
	m.api("teacher", class+"/students", "items.0.number", "007", "items.0.section", "A", "items.1.full_name", "Second Student", "items.1.resettable", true)
	m.api("s008", assignment, "title", "Week 1", "instructions", "Work *alone*.", "late_percent", 10, "problems.1.points", 40)
	m.keep("s008", assignment, "opens_at", "due_at", "closes_at")
	// The first student solves add-up later, in a contest.
	m.api("teacher", class+"/grades", "items.0.points", 60, "items.1.user", "s008", "items.1.points", 72)
	m.keep("teacher", class+"/grades", "items.1.assignments.0.due_at")
	m.api("teacher", mistakes, "failed", 1, "groups.0.students.0.user", "学生")
	m.keep("teacher", mistakes, "groups.0.cases.0.input")
	m.page("teacher", class+"/grades", "Second Student", "72")
	m.then("late", "POST /classes/join", Fields{"code": code}, 200, "role", "student")
}

// contests holds one that has thawed, and one that has ended but is still frozen.
func (m *maker) contests() {
	hold := func(fields Fields, slug, right, wrong string) Contest {
		contest := m.as("teacher").NewContest(fields, slug)
		m.do("teacher", "POST "+contest.At("/invitations"), Fields{"users": []string{"learner", "学生", "s008"}})
		m.as("learner").Do(contest, "/join")
		m.as("学生").Do(contest, "/join")
		m.submit("learner", PythonIn(contest, slug, wrong), "WA")
		m.submit("learner", PythonIn(contest, slug, right), "AC")
		question := m.do("学生", "POST "+contest.At("/clarifications"), Fields{"text": "May it be empty?", "problem": slug}).At("id")
		m.do("teacher", "PUT "+contest.At("/clarifications/"+question+"/answer"), Fields{"text": "No. 不会。", "public": true})
		m.do("teacher", "POST "+contest.At("/announcements"), Fields{"text": "Ten minutes are left."})
		m.as("teacher").Change(contest, Fields{"freezes_at": FromNow(time.Second)})
		time.Sleep(2 * time.Second)
		m.submit("学生", PythonIn(contest, slug, right), "AC")
		time.Sleep(time.Second)
		m.as("teacher").Do(contest, "/end")
		m.keep("learner", string(contest), "starts_at", "ends_at", "freezes_at")
		m.api("learner", contest.At("/clarifications"), "items.#", 2)
		m.page("learner", contest.At("/clarifications"), "May it be empty?", "No. 不会。", "Ten minutes are left.")
		return contest
	}
	thawed := hold(Fields{"title": "Spring Cup", "by_invitation": true, "penalty_minutes": 15}, "add-up", rightTotal, firstThree)
	m.as("teacher").Do(thawed, "/thaw")
	m.as("s008").Do(thawed, "/virtual")
	m.submit("s008", PythonIn(thawed, "add-up", rightTotal), "AC")
	m.as("s008").Do(thawed, "/virtual/end")
	m.api("learner", string(thawed), "title", "Spring Cup", "owner", "teacher", "rules", "icpc", "phase", "ended", "frozen", false, "released", true)
	m.api("learner", thawed.At("/scoreboard"), "items.#", 2, "items.0.user", "学生", "items.0.penalty", 30, "items.1.user", "learner", "items.1.penalty", 45)
	m.api("s008", thawed.At("/scoreboard"), "items.0.user", "s008", "items.0.virtual", true, "items.0.solved", 1)
	m.api("teacher", thawed.At("/people"), "items.#", 3)
	m.page("learner", thawed.At("/scoreboard"), "Spring Cup", "学生")
	m.refused("late", string(thawed), 404)

	frozen := hold(Fields{"title": "Autumn Cup", "rules": "ioi"}, "a-plus-b", "print(sum(map(int, input().split())))\n", "print(0)\n")
	m.api("", string(frozen), "rules", "ioi", "phase", "ended", "frozen", true, "released", false)
	m.api("", frozen.At("/scoreboard"), "items.0.user", "learner", "items.0.score", 100, "items.1.score", 0, "items.1.problems.0.pending", 1)
	m.api("teacher", frozen.At("/scoreboard/unfrozen"), "items.1.score", 100)
	m.then("teacher", "POST "+frozen.At("/thaw"), nil, 204)
	m.then("", "GET "+frozen.At("/scoreboard"), nil, 200, "items.1.score", 100)
	m.then("学生", "GET /me", nil, 200, "solved", 2)
}

func (m *maker) totals() {
	m.api("", "/leaderboard", "items.0.user", "learner", "items.0.solved", 3, "items.1.user", "s008", "items.1.points", 20, "items.2.user", "学生", "items.2.solved", 1)
	m.keep("learner", "/problems/add-up", "judged", "accepted", "solvers", "standing")
	m.keep("learner", "/problems/add-up/leaderboard?language=python", "total", "own.time_ms", "own.memory_kb")
	m.page("", "/leaderboard", "learner", "学生")
	m.page("", "/users/learner", "Add up")
	m.api("admin", "/audit?problem=twice", "items.0.user", "admin")
	m.keep("admin", "/audit?limit=200", "items.#", "items.0.action", "items.0.detail", "items.0.created_at")
	m.page("admin", "/admin/audit", "add-up")
}

// queued leaves a submission in the queue. Its verdict is the first fact, so that the others do not race with it.
func (m *maker) queued() {
	id := m.do("late", "POST /submissions", Python("twice", RightDouble)).Has("status", "queued").At("id")
	m.api("late", "/submissions/"+id+"?wait=120s", "verdict", "AC", "score", 100)
	last := len(m.facts) - 1
	m.facts = slices.Concat(m.facts[last:], m.facts[:last])
	next := number(id)
	for i, f := range m.later {
		if strings.Contains(f.Request, "NEXT") {
			next++
			m.later[i].Request = strings.Replace(f.Request, "NEXT", strconv.Itoa(next), 1)
		}
	}
}
