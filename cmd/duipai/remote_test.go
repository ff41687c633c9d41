package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/judgetest"
)

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestPullThenSubmit(t *testing.T) {
	judgetest.Need(t, judgetest.New(t), "python")
	t.Setenv("DUIPAI_DATA", t.TempDir())
	site := startServe(t, addUser(t, "mei"))
	t.Setenv("DUIPAI_SITE", site.url+"/")
	folder := filepath.Join(t.TempDir(), "我的 work")
	code := filepath.Join(folder, "poker-straight.py")
	read := func(path string) string {
		content, _ := os.ReadFile(path)
		return string(content)
	}

	duipai(t, "", "pull", "poker-straight", "--language", "python", "--locale", "zh", "--into", folder).want(t, 0, "")
	wantAll(t, read(filepath.Join(folder, "poker-straight.md")), "# 扑克牌顺子", "## 示例 1", "    [6,0,2,0,4]", "256 MiB")
	wantAll(t, read(code), "def IsContinuous")
	duipai(t, "", "pull", "poker-straight", "--language", "cobol", "--into", folder).want(t, 2, "python")
	duipai(t, "", "pull", "no-such", "--into", folder).want(t, 2, `no problem "no-such"`)
	duipai(t, "", "pull", "../up", "--into", folder).want(t, 2, "not a slug")

	const spanOnly = "def IsContinuous(numbers):\r\n    ranks = [n for n in numbers if n]\r\n    return max(ranks) - min(ranks) < 5"
	writeFiles(t, folder, "poker-straight.py", "\ufeff"+spanOnly, "mine.py", spanOnly+" and len(set(ranks)) == len(ranks)")
	duipai(t, "", "pull", "poker-straight", "--into", folder).want(t, 0, "left as it is")
	wantAll(t, read(code), spanOnly)
	duipai(t, "", "pull", "poker-straight", "--contest", "7", "--token", site.token, "--into", folder).want(t, 2, "no contest")

	duipai(t, "", "submit", code).want(t, 2, "DUIPAI_TOKEN")
	duipai(t, "", "submit", code, "--token", "duipai_wrong").want(t, 2, "unknown or has been revoked")
	t.Setenv("DUIPAI_TOKEN", site.token+"\n")
	wantAll(t, duipai(t, "", "submit", code).want(t, 1, site.url+"/submissions/1").stdout, "WA", "Counterexample:", "expected  false")
	duipai(t, "", "submit", filepath.Join(folder, "mine.py")).want(t, 2, "--problem")
	wantAll(t, duipai(t, "", "submit", filepath.Join(folder, "mine.py"), "--problem", "poker-straight", "--json").want(t, 0, "").stdout, `"verdict": "AC"`, `"id": 2`)
}

func TestPullRefusesALanguageThatTheProblemDoesNotTake(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if strings.HasSuffix(r.URL.Path, "/languages") {
			_, _ = w.Write([]byte(`{"items":[{"id":"perl","extension":".pl"},{"id":"go","extension":".go"}]}`))
			return
		}
		_, _ = w.Write([]byte(`{"stubs":{"go":"func twoSum() {}"}}`))
	}))
	defer site.Close()
	pull := []string{"pull", "two-sum", "--site", site.URL, "--into", t.TempDir(), "--language"}
	duipai(t, "", append(pull, "perl")...).want(t, 2, "cannot be solved in perl; its languages are: go")
	duipai(t, "", append(pull, "go")...).want(t, 0, "")
}

func TestAWrongSiteIsNamed(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/moved") {
			http.Redirect(w, r, "/elsewhere", http.StatusMovedPermanently)
			return
		}
		_, _ = w.Write([]byte("<html>"))
	}))
	defer other.Close()
	for address, cause := range map[string]string{other.URL: "not as a Duipai site", other.URL + "/moved": "redirects to /elsewhere", "judge": "must be an address"} {
		duipai(t, "", "pull", "two-sum", "--site", address, "--into", t.TempDir()).want(t, 2, cause)
	}
}

func TestVersionHelpAndCompletion(t *testing.T) {
	wantAll(t, duipai(t, "", "version").want(t, 0, "").stdout, "duipai ", "linux/")
	wantAll(t, duipai(t, "", "__complete", "judge", "").want(t, 0, "").stdout, "valid-sudoku\t")
	wantAll(t, duipai(t, "", "__complete", "verify", "valid-").want(t, 0, "").stdout, "valid-sudoku\t")
	wantAll(t, duipai(t, "", "__complete", "user", "role", "mei", "").want(t, 0, "").stdout, "teacher\n")
	wantAll(t, duipai(t, "", "__complete", "pull", "--locale", "").want(t, 0, "").stdout, "zh\n")
	wantAll(t, duipai(t, "", "completion", "bash").want(t, 0, "").stdout, "__start_duipai")
	for _, command := range newRoot().Commands() {
		if command.Short == "" {
			t.Errorf("%s has no help", command.Name())
		}
	}
}
