package misconception_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestMain(m *testing.M) {
	judgetest.Main(m, append(Problems(), problems.All()...))
}

func mapPath(h Homework, slug string) string { return h.Path + "/problems/" + slug + "/misconceptions" }

func completeMap(h Homework, slug string) Reply {
	h.Teacher.T.Helper()
	return h.Teacher.Get(mapPath(h, slug)+"?wait=5m").Has("progress", "null")
}

// expectGroups takes lines such as "mistake: mei arun", in any order.
func expectGroups(t *testing.T, reply Reply, want ...string) {
	t.Helper()
	var found struct {
		Groups []struct {
			Kind     string
			Students []struct{ User string }
		}
	}
	if err := json.Unmarshal([]byte(reply.Body), &found); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, group := range found.Groups {
		var users []string
		for _, student := range group.Students {
			users = append(users, student.User)
		}
		slices.Sort(users)
		got = append(got, group.Kind+": "+strings.Join(users, " "))
	}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Fatalf("the groups are %q, want %q", got, want)
	}
}

func TestTheFiledMistakesOfAdditiveNumberLandApart(t *testing.T) {
	t.Parallel()
	p := problems.All().Find("additive-number").Load()
	site := Start(t, func(c *server.Config) { c.Problems = builtin.Library{problems.All().Find(p.Slug)} })
	judgetest.Need(t, site.Config.Judge, "go")
	homework := site.Homework(site.Teacher("teacher"), p.Slug)
	filed := slices.Clone(p.Filed)
	var want []string
	for _, s := range slices.DeleteFunc(filed, func(s problem.Solution) bool { return s.Folder != problem.FiledWrongAnswer }) {
		mistake, copies := s.Name[:len(s.Name)-3], 2
		if mistake == "zero_is_no_term" {
			copies = 3
		}
		line := "mistake:"
		for i := range copies {
			name := fmt.Sprint(mistake, i)
			source := regexp.MustCompile(`\b(a|b|i|j|num|rest)\b`).ReplaceAllString(s.Source, fmt.Sprint("${1}_", i))
			student := homework.Student(name)
			sent := student.Call("POST /submissions", Fields{"problem": p.Slug, "language": s.Language, "source": source})
			student.Await("/submissions/"+sent.At("id"), "WA")
			line += " " + name
		}
		want = append(want, line)
	}
	reply := completeMap(homework, p.Slug).Has("failed", "11")
	expectGroups(t, reply, want...)
	reply.Has("groups.0.students.#", "3").Has("groups.0.cases.0.input", `"000"`).Has("groups.0.cases.0.expected", "true").
		Has("groups.0.cases.0.answers.0.actual", "false").Has("groups.0.cases.0.answers.0.submissions.#", "3")
	reply.Has("groups.0.named.kind", "known_mistake").Has("groups.0.named.cause", "zero_is_no_term")
	if source := reply.At("groups.0.example.source"); !strings.Contains(source, "even zero itself") {
		t.Errorf("the example is %q", source)
	}
}

func sum(expression string) string { return strings.Replace(RightSum, "a + b", expression, 1) }

func TestTheMapFollowsSubmissionsAndTests(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, homework := site.Admin("admin"), site.Homework(site.Teacher("teacher"), Sum)
	expectGroups(t, completeMap(homework, Sum).Has("attempted", "0"))
	students := map[string]Client{}
	submit := func(name, source, verdict string) {
		if _, known := students[name]; !known {
			students[name] = homework.Student(name)
		}
		students[name].Await(students[name].Submit(Sum, source), verdict)
	}
	submit("since", "def (", "CE")
	submit("since", WrongSum, "WA")
	submit("since", RightSum, "AC")
	submit("before", RightSum, "AC")
	submit("before", sum("a + b // 0"), "RE")
	submit("still", sum("a + 2 * b"), "WA")
	submit("broken", RightSum+"def (", "CE")
	submit("slow", sum("__import__('time').sleep(99)"), "TLE")
	submit("lucky", SumOfSizes, "AC")
	outsider := site.Learner("outsider")
	outsider.Await(outsider.Submit(Sum, WrongSum), "WA")

	groups := []string{"mistake: since still", "mistake: before", "too_slow: slow", "compile_error: broken"}
	reply := completeMap(homework, Sum).Has("attempted", "6").Has("failed", "5").Has("outdated", "0")
	expectGroups(t, reply, groups...)
	reply.Has("groups.0.students.0.standing", "solved_since").Has("groups.0.students.1.standing", "unsolved").Has("groups.0.cases.0.answers.#", "2").
		Has("groups.1.students.0.standing", "solved_before").Has("groups.1.cases.0.verdict", "RE").Shows("ZeroDivisionError")
	if output := reply.At("groups.3.example.compile_output"); !strings.Contains(output, "def (") {
		t.Errorf("the compiler's output is %q, want the line at fault", output)
	}

	// The results are kept: a site with no workers shows the same.
	site.Stop()
	idle := Start(t, func(c *server.Config) { c.DataDir, c.Workers = site.Config.DataDir, 0 })
	if homework.Teacher.URL = idle.URL; homework.Teacher.Get(mapPath(homework, Sum)).Body != reply.Body {
		t.Error("the map has changed over a restart")
	}
	idle.Stop()

	site = Start(t, func(c *server.Config) { c.DataDir = site.Config.DataDir })
	homework.Teacher.URL, admin.URL = site.URL, site.URL
	admin.Call("POST /problems/sum/tests", Fields{"input": "-5\n6"}).Is(http.StatusCreated)
	homework.Teacher.Get(mapPath(homework, Sum)).Has("progress.searching", "true").Has("progress.total", "3").Has("outdated", "5")
	expectGroups(t, completeMap(homework, Sum), groups...)
	admin.Call("POST /problems/sum/rejudge", nil).Is(http.StatusAccepted)
	for id := range 10 {
		admin.Get(fmt.Sprintf("/submissions/%d?wait=5m", id+1)).Has("status", "done")
	}
	// Nothing looks for counterexamples after a rejudge, until the map does.
	reply = completeMap(homework, Sum).Has("failed", "6").Has("outdated", "0")
	expectGroups(t, reply, append(groups, "mistake: lucky")...)
}

func TestAProblemWithNoReferenceIsMappedByItsOwnSmallTests(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	admin.Call("POST /import?publish=true", Zip(t, "twice/1.in", "1\n", "twice/1.out", "2\n", "twice/2.in", "0\n", "twice/2.out", "0\n",
		"twice/3.in", "-4\n", "twice/3.out", "-8\n", "twice/4.in", strings.Repeat("7", 500)+"\n", "twice/4.out", "1"+strings.Repeat("5", 499)+"4\n",
		"twice/problem.md", "# Twice\nDouble it.\n")).Is(http.StatusOK).Has("problems.0.published", "true")
	homework := site.Homework(admin, "twice")
	for name, expression := range map[string]string{"abs1": "2 * abs(n)", "abs2": "abs(n + n)", "next": "n + 1", "wraps": "2 * n if n < 2**63 else 0"} {
		student := homework.Student(name)
		student.Await(student.Submit("twice", "n = int(input())\nprint("+expression+")\n"), "WA")
	}
	reply := completeMap(homework, "twice").Has("groups.0.cases.0.input", "-4\n").Has("groups.0.outsiders", "1")
	expectGroups(t, reply, "mistake: abs1 abs2", "mistake: next", "no_small_case: wraps")
}

func TestOnlyTheStaffSeeInsightsAndNotDuringAContest(t *testing.T) {
	t.Parallel()
	site := Start(t)
	homework := site.Homework(site.Teacher("teacher"), Sum)
	mei, arun, assistant, stranger := homework.Student("mei"), homework.Student("arun"), site.Learner("assistant"), site.Teacher("stranger")
	homework.Teacher.Call("POST /classes/1/assistants", Fields{"user": "assistant"}).Is(http.StatusNoContent)
	mei.Await(mei.Submit(Sum, WrongSum+"# MARKER"), "WA")
	arun.Await(arun.Submit(Sum, RightSum), "AC")
	stranger.Await(stranger.Submit(Sum, WrongSum), "WA")
	similarity := homework.Path + "/problems/sum/similarity"
	paths := []string{mapPath(homework, Sum) + "?wait=5m", similarity, similarity + "/1/2"}
	for _, path := range paths {
		homework.Teacher.Get(path).Shows("mei")
		assistant.Get(path).Shows("mei")
		arun.Call("GET "+path, nil).Is(http.StatusForbidden)
		stranger.Call("GET "+path, nil).Is(http.StatusNotFound)
		homework.Teacher.Call("GET "+strings.Replace(path, Sum, Largest, 1), nil).Is(http.StatusNotFound)
	}
	assistant.Get(similarity).Has("pairs.#", "0").Has("doubtful.0.doubt", "too_short")
	assistant.Call("GET "+similarity+"/1/3", nil).Is(http.StatusNotFound)
	assistant.Call("GET "+similarity+"/1/1", nil).Is(http.StatusUnprocessableEntity)

	// The teacher manages this contest, so it closes the problem only to an assistant who joins.
	contest := homework.Teacher.Call("POST /contests", Fields{
		"title": "Quiz", "rules": "icpc", "problems": []string{Sum},
		"starts_at": time.Now().Format(time.RFC3339), "ends_at": time.Now().Add(time.Hour).Format(time.RFC3339),
	}).Is(http.StatusCreated).At("id")
	for _, path := range paths {
		assistant.Get(path).Shows("mei")
	}
	assistant.Call("POST /contests/"+contest+"/join", nil).Is(http.StatusNoContent)
	for _, path := range paths {
		assistant.Call("GET "+path, nil).Is(http.StatusForbidden).Hides("MARKER", "mei")
	}
	arun.Call("POST /contests/"+contest+"/join", nil).Is(http.StatusNoContent)
	entry := Python(Sum, WrongSum)
	entry["contest"] = json.Number(contest)
	arun.Await("/submissions/"+arun.Call("POST /submissions", entry).Is(http.StatusAccepted).At("id"), "WA")
	expectGroups(t, completeMap(homework, Sum), "mistake: mei")
	homework.Teacher.Call("GET "+similarity+"/1/4", nil).Is(http.StatusNotFound)
}
