package misconception_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"strings"
	"testing"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func parity(ask, answer string) string {
	return "n = int(input(" + ask + "))\nword = 'odd' if n % 2 else 'even'\n" + answer + "\n"
}

// labelsOf maps each student to the label of their group, followed by the number of its students.
func labelsOf(t *testing.T, reply Reply) map[string]string {
	t.Helper()
	var found struct {
		Groups []struct {
			Named    struct{ Label string }
			Students []struct{ User string }
		}
	}
	if err := json.Unmarshal([]byte(reply.Body), &found); err != nil {
		t.Fatal(err)
	}
	labels := map[string]string{}
	for _, group := range found.Groups {
		for _, student := range group.Students {
			labels[student.User] = group.Named.Label + " " + strings.Repeat("I", len(group.Students))
		}
	}
	return labels
}

func TestSlipsThatFailTheSameCasesAreNamedApart(t *testing.T) {
	t.Parallel()
	site := Start(t)
	teacher := site.Teacher("teacher")
	teacher.Call("POST /import?publish=true", Zip(t,
		"parity/problem.yaml", "name: Parity\nvalidator_flags: case_sensitive\n", "parity/.timelimit", "1\n",
		"parity/problem_statement/problem.en.md", "Odd or even?",
		"parity/data/sample/1.in", "1\n", "parity/data/sample/1.ans", "1 is odd\n",
		"parity/data/secret/1.in", "2\n", "parity/data/secret/1.ans", "2 is even\n",
		"parity/submissions/accepted/good.py", parity("", "print(n, 'is', word)"),
	)).Is(http.StatusOK)
	homework := site.Homework(teacher, "parity")
	for name, source := range map[string]string{
		"asks":     parity("'Enter a number: '", "print(n, 'is', word)"),
		"asks_too": parity("'Please enter n: '", "print(n, 'is', word)"),
		"capital":  parity("", "print(n, 'is', word.title())"),
		"squeezed": parity("", "print(f'{n}is {word}')"),
		"wrong":    parity("", "print(n + 1, 'is', word)"),
	} {
		student := homework.Student(name)
		student.Await(student.Submit("parity", source), "WA")
	}
	want := map[string]string{
		"asks": "A prompt left in the output II", "asks_too": "A prompt left in the output II",
		"capital": "Capital and small letters I", "squeezed": "Wrong spacing I", "wrong": " I",
	}
	if got := labelsOf(t, completeMap(homework, "parity")); !maps.Equal(got, want) {
		t.Errorf("the labels are %q, want %q", got, want)
	}

	// A survey from before mistakes had names is made anew.
	site.Execute(`UPDATE misconception_surveys SET survey = '{"own":null,"results":{}}'`)
	if got := labelsOf(t, completeMap(homework, "parity")); !maps.Equal(got, want) {
		t.Errorf("over old surveys the labels are %q, want %q", got, want)
	}
}

func TestALoopThatNeverEndsIsSetApartFromSlowCode(t *testing.T) {
	t.Parallel()
	site := Start(t)
	homework := site.Homework(site.Teacher("teacher"), Largest)
	const method = "class Solution:\n    def largest(self, nums):\n        "
	for name, body := range map[string]string{
		"endless": "i = 0\n        while i < len(nums):\n            best = nums[i]\n        return best\n",
		"slow":    "__import__('time').sleep(99)\n        return max(nums)\n",
	} {
		student := homework.Student(name)
		student.Await(student.Submit(Largest, method+body), "TLE")
	}
	want := map[string]string{"endless": "A loop that never ends I", "slow": " I"}
	if got := labelsOf(t, completeMap(homework, Largest)); !maps.Equal(got, want) {
		t.Errorf("the labels are %q, want %q", got, want)
	}
}
