package main

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func TestListIsCurrent(t *testing.T) {
	problems := os.DirFS("../..")
	files, err := render(problems, os.DirFS("../../../reference"))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		got, err := fs.ReadFile(problems, name)
		if err != nil {
			t.Fatal(err)
		}
		if string(got) != string(want) {
			t.Errorf("problems/%s is stale; run go generate ./problems", name)
		}
	}
}

const robFromWindows = "\ufeffdifficulty = 'easy'\r\n" +
	"signature = 'class Solution { public List<Integer> robHouses (int[] nums) {} }'\r\n"

func TestAProblemNeedsNoGoButItsReference(t *testing.T) {
	files, err := render(fstest.MapFS{
		"3sum/problem.toml":  {Data: []byte(`difficulty = "hard"`)},
		"3sum/problem.go":    {},
		"rob/problem.toml":   {Data: []byte(robFromWindows)},
		"tally/problem.toml": {Data: []byte("difficulty = 'easy'\nsignature = '  class Tally(); int sum()'")},
		"internal/main.go":   {},
	}, fstest.MapFS{"rob/brute_force.go": {}})
	if err != nil {
		t.Fatal(err)
	}
	source, tests := files["list.go"], string(files["list_test.go"])
	if strings.Count(tests, "BruteForce") != 1 || !strings.Contains(tests, `"rob": p_rob.BruteForce`) {
		t.Errorf("got\n%s", tests)
	}
	want := `(?s)/reference/rob".*Spec\{Reference: p_rob.RobHouses\}.*ClassSpec\{Reference: p_tally.New\}.*p_3sum.Code`
	if !regexp.MustCompile(want).Match(source) || strings.Contains(string(source), "internal") {
		t.Errorf("got\n%s", source)
	}
}

func TestBrokenProblemIsNamedWithItsCause(t *testing.T) {
	for _, c := range []struct{ slug, settings, want string }{
		{"two-sum", "tags = []\ndifficulty = easy", "2| difficulty = easy"},
		{"two-sum", "difficulty = 'easy'", "needs a problem.go"},
		{"two-sum", "signatrue = 'int f(int n)'", "signatrue"},
		{"two-sum", "signature = 'int f(itn n)'", `no type "itn"`},
		{"Two Sum", "signature = 'int f(int n)'", "lower-case letters"},
	} {
		_, err := render(fstest.MapFS{c.slug + "/problem.toml": {Data: []byte(c.settings)}}, fstest.MapFS{})
		if err == nil || !strings.Contains(err.Error(), c.slug) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error that names %s and has %q", err, c.slug, c.want)
		}
	}
}
