package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/judgetest"
)

const (
	rightDouble   = "print(2 * int(input()))\n"
	doubleOfSmall = "print(2 * (int(input()) % 100))\n"
)

// writeFiles takes names and contents in turn, and returns the folder that holds them.
func writeFiles(t *testing.T, folder string, files ...string) string {
	t.Helper()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(folder, files[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// twicePackage also gives the test a data folder of its own.
func twicePackage(t *testing.T) string {
	t.Helper()
	judgetest.Need(t, judgetest.New(t), "python")
	t.Setenv("DUIPAI_DATA", filepath.Join(t.TempDir(), "data"))
	return writeFiles(t, filepath.Join(t.TempDir(), "twice"),
		"problem.yaml", "name: Twice\n", ".timelimit", "2\n", "problem_statement/problem.en.tex", "Double $n$.\n",
		"data/sample/1.in", "1\n", "data/sample/1.ans", "2\n", "data/secret/1.in", "500\r\n", "data/secret/1.ans", "1000\r\n",
		"submissions/accepted/good.py", rightDouble, "submissions/wrong_answer/small.py", doubleOfSmall)
}

func TestAnImportIsSeenByARunningServer(t *testing.T) {
	folder := twicePackage(t)
	site := startServe(t, "")
	if status, _ := site.call(t, "/api/v1/problems/twice", ""); status != 404 {
		t.Fatalf("before the import, the status is %d", status)
	}
	if got := duipai(t, "", "import", folder, "--publish").want(t, 0, "note:").stdout; got != "twice\n" {
		t.Fatalf("import printed %q", got)
	}
	duipai(t, "password", "user", "add", "learner", "--password-stdin").want(t, 0, "")
	site.token = strings.TrimSpace(duipai(t, "", "user", "token", "learner").stdout)
	site.call(t, "/api/v1/submissions", `{"problem": "twice", "language": "python", "source": "print(2 * int(input()))"}`)
	if _, fields := site.call(t, "/api/v1/submissions/1?wait=60s", ""); fields["verdict"] != "AC" {
		t.Errorf("the submission is %v", fields)
	}
}

func TestImportExportAndJudgeNeedNoServer(t *testing.T) {
	folder := twicePackage(t)
	good, small := filepath.Join(folder, "submissions/accepted/good.py"), filepath.Join(folder, "submissions/wrong_answer/small.py")
	exported := filepath.Join(t.TempDir(), "out.zip")
	duipai(t, "", "judge", "twice", good).want(t, 2, `no problem "twice"`)
	duipai(t, "", "import", folder).want(t, 0, "").prints(t, "twice\n")
	duipai(t, "", "judge", "twice", good).want(t, 2, "is a draft")
	duipai(t, "", "verify", "twice").want(t, 0, "").prints(t, "twice: sound")
	duipai(t, "", "export", "twice", exported).want(t, 0, "")
	duipai(t, "", "export", "none", exported).want(t, 2, `no problem "none"`)
	duipai(t, "", "import", exported, "--publish").want(t, 0, "is taken").prints(t, "twice-2\n")
	duipai(t, "", "judge", "twice-2", good).want(t, 0, "").prints(t, "2 of 2 tests")
	duipai(t, "", "judge", "twice-2", small).want(t, 1, "").prints(t, "WA")

	writeFiles(t, folder, "problem.yaml", "validation: custom\n", "output_validators/check/check.py", "def (:")
	if got := duipai(t, "", "import", folder).want(t, 1, "NOT IMPORTED").stdout; got != "" {
		t.Errorf("a failed import printed %q", got)
	}
	duipai(t, "", "import", good).want(t, 2, "good.py")
}

func TestVerifyHoldsAPackageToItsSubmissions(t *testing.T) {
	folder := twicePackage(t)
	duipai(t, "", "verify", folder).want(t, 0, "note:").prints(t, "twice: sound")
	writeFiles(t, folder, "submissions/accepted/small.py", doubleOfSmall)
	duipai(t, "", "verify", folder).want(t, 1, "").prints(t, "accepted/small.py gets WA")
	duipai(t, "", "verify", folder+".zip").want(t, 2, "no such file")
	if _, err := os.Stat(os.Getenv("DUIPAI_DATA")); err == nil {
		t.Error("verifying a package made a data folder")
	}
}

func TestAnExportedBuiltInKeepsItsVerdicts(t *testing.T) {
	twicePackage(t)
	exported := filepath.Join(t.TempDir(), "out.zip")
	// These have a stock comparison, a checker in Go and an interactor in Go.
	for _, slug := range []string{"poker-straight", "linked-list-random-node", "guess-the-number"} {
		duipai(t, "", "export", slug, exported).want(t, 0, "")
		duipai(t, "", "import", exported, "--publish").want(t, 0, "").prints(t, slug+"-2\n")
		for folder, status := range map[string]int{"accepted": 0, "wrong_answer": 1} {
			filed, _ := filepath.Glob("../../problems/" + slug + "/_solutions/" + folder + "/*.py")
			duipai(t, "", "judge", slug+"-2", filed[0]).want(t, status, "")
		}
	}
}

func TestAnExportedBuiltInKeepsItsScores(t *testing.T) {
	folder := twicePackage(t)
	exported := filepath.Join(t.TempDir(), "out.zip")
	// It is right on the short inputs, and gives up on the others.
	writeFiles(t, folder, "short.py", "n, *a = map(int, open(0).read().split())\n"+
		"print(sum(x > y for i, x in enumerate(a) for y in a[i:]) if n <= 2000 else -1)\n")
	duipai(t, "", "export", "count-inversions", exported).want(t, 0, "")
	duipai(t, "", "import", exported, "--publish").want(t, 0, "")
	for _, slug := range []string{"count-inversions", "count-inversions-2"} {
		duipai(t, "", "judge", slug, filepath.Join(folder, "short.py")).want(t, 1, "").prints(t, "Score: 30 of 100", "skipped")
	}
}
