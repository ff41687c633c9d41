package main

import (
	"io/fs"
	"os"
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

func TestPackageNameNeedNotFollowTheSlug(t *testing.T) {
	source, err := render(fstest.MapFS{
		"3sum/problem.go":  {Data: []byte("package threesum")},
		"internal/main.go": {Data: []byte("package main")},
	})
	if err != nil {
		t.Fatal(err)
	}
	if text := string(source); !strings.Contains(text, "threesum.Problem()") || strings.Contains(text, "internal") {
		t.Errorf("the list should hold 3sum alone:\n%s", text)
	}
}

func TestBrokenProblemIsNamed(t *testing.T) {
	_, err := render(fstest.MapFS{"two-sum/problem.go": {Data: []byte("func")}})
	if err == nil || !strings.Contains(err.Error(), "two-sum/problem.go") {
		t.Errorf("got %v, want an error that names the file", err)
	}
}
