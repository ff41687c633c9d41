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
	want, err := render(problems)
	if err != nil {
		t.Fatal(err)
	}
	got, err := fs.ReadFile(problems, listFile)
	if err != nil {
		t.Fatal(err)
	}
	if string(got) != string(want) {
		t.Errorf("problems/%s is stale; run go generate ./problems", listFile)
	}
}

func TestAProblemNeedsNoGoButItsReference(t *testing.T) {
	source, err := render(fstest.MapFS{
		"3sum/problem.toml":  {Data: []byte(`difficulty = "hard"`)},
		"3sum/problem.go":    {},
		"rob/problem.toml":   {Data: []byte("difficulty = 'easy'\nsignature = 'List<Integer> robHouses (int[] nums)'")},
		"tally/problem.toml": {Data: []byte("difficulty = 'easy'\nsignature = 'class Tally()'")},
		"internal/main.go":   {},
	})
	if err != nil {
		t.Fatal(err)
	}
	want := `(?s)/reference/rob".*Spec\{Reference: p_rob.RobHouses\}.*ClassSpec\{Reference: p_tally.New\}.*p_3sum.Code`
	if !regexp.MustCompile(want).Match(source) || strings.Contains(string(source), "internal") {
		t.Errorf("got\n%s", source)
	}
}

func TestBrokenProblemIsNamed(t *testing.T) {
	for _, settings := range []string{"title = ", "difficulty = 'easy'"} {
		_, err := render(fstest.MapFS{"two-sum/problem.toml": {Data: []byte(settings)}})
		if err == nil || !strings.Contains(err.Error(), "two-sum") {
			t.Errorf("got %v, want an error that names the problem", err)
		}
	}
}
