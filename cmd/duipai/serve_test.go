package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// servedSite is a running `duipai serve`.
type servedSite struct {
	*exec.Cmd
	url, token string
	output     *bufio.Scanner
}

func startServe(t *testing.T, token string) servedSite {
	t.Helper()
	site, err := startServeAs(t, token, nil)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func startServeAs(t *testing.T, token string, attributes *syscall.SysProcAttr) (servedSite, error) {
	t.Helper()
	cmd := program(t, "serve", "--addr", "127.0.0.1:0", "--workers", "2", "--rate-limit=false")
	cmd.Stderr, cmd.SysProcAttr = t.Output(), attributes
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return servedSite{}, err
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	site := servedSite{Cmd: cmd, token: token, output: bufio.NewScanner(stdout)}
	site.url = site.await(t, `http://127\.0\.0\.1:[1-9]\d*`)
	return site, nil
}

// await returns the next match in what the server prints.
func (s servedSite) await(t *testing.T, pattern string) string {
	t.Helper()
	for s.output.Scan() {
		if match := regexp.MustCompile(pattern).FindString(s.output.Text()); match != "" {
			return match
		}
	}
	t.Fatalf("the server never printed %s", pattern)
	return ""
}

// call sends a GET, or a POST if there is a body.
func (s servedSite) call(t *testing.T, path, body string) (status int, fields map[string]any) {
	t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(t.Context(), method, s.url+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer "+s.token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	_ = json.NewDecoder(response.Body).Decode(&fields) // a page has no fields
	return response.StatusCode, fields
}

func addUser(t *testing.T, args ...string) (token string) {
	t.Helper()
	duipai(t, "correct horse\n", append([]string{"user", "add", "--password-stdin"}, args...)...).want(t, 0, "Added")
	return strings.TrimSuffix(duipai(t, "", "user", "token", args[0]).want(t, 0, "Data folder").stdout, "\n")
}

func TestUsersAreManagedBesideTheServer(t *testing.T) {
	t.Setenv("DUIPAI_DATA", t.TempDir())
	site := startServe(t, "")
	setup := site.await(t, `/setup\?token=\w+`)
	for _, path := range []string{"/healthz", setup} {
		if status, _ := site.call(t, path, ""); status != 200 {
			t.Errorf("%s answers %d", path, status)
		}
	}
	site.token = addUser(t, "teacher", "--admin")
	if _, me := site.call(t, "/api/v1/me", ""); me["user"] != "teacher" || me["admin"] != true {
		t.Errorf("the token belongs to %v", me)
	}
	if status, _ := site.call(t, setup, ""); status != 404 {
		t.Errorf("once there is an admin the link answers %d, want 404", status)
	}
	duipai(t, "", "serve", "--addr", "127.0.0.1:0").want(t, 2, "another server")
}

func TestEveryJobFinishesOnceAfterAKill(t *testing.T) {
	judgetest.Need(t, judgetest.New(t), "python")
	t.Setenv("DUIPAI_DATA", t.TempDir())
	const count = 6
	submission, _ := json.Marshal(map[string]string{"problem": "poker-straight", "language": "python", "source": `import time
class Solution:
    def IsContinuous(self, numbers):
        time.sleep(0.005)
        ranks = [rank for rank in numbers if rank]
        return len(set(ranks)) == len(ranks) and max(ranks) - min(ranks) < 5
`})
	site := startServe(t, addUser(t, "learner"))
	for range count {
		if status, reply := site.call(t, "/api/v1/submissions", string(submission)); status != 202 {
			t.Fatalf("submitting gave %d %v", status, reply)
		}
	}
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGKILL} {
		for judging := false; !judging; time.Sleep(5 * time.Millisecond) {
			_, list := site.call(t, "/api/v1/submissions", "")
			judging = strings.Contains(fmt.Sprint(list), "status:judging")
			if !judging && !strings.Contains(fmt.Sprint(list), "status:queued") {
				t.Fatalf("nothing is left to interrupt: %v", list)
			}
		}
		if err := site.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		if err := site.Wait(); (err == nil) != (signal == syscall.SIGTERM) {
			t.Fatalf("after %v the server ended with %v", signal, err)
		}
		site = startServe(t, site.token)
	}
	for id := 1; id <= count; id++ {
		if _, got := site.call(t, fmt.Sprintf("/api/v1/submissions/%d?wait=60s", id), ""); got["verdict"] != "AC" {
			t.Errorf("submission %d is %v, want AC", id, got)
		}
	}
	if _, got := site.call(t, "/api/v1/problems/poker-straight", ""); got["judged"] != float64(count) || got["solvers"] != 1.0 {
		t.Errorf("%v were judged with %v solvers, want %d and 1", got["judged"], got["solvers"], count)
	}
}

func TestAHostThatCannotIsolateRefusesWithTheRemedy(t *testing.T) {
	t.Setenv("DUIPAI_DATA", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	// A process whose user is not mapped has no privileges, and may make no namespace of its own.
	site, err := startServeAs(t, addUser(t, "learner"), &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWUSER})
	if err != nil {
		judgetest.Skip(t, "this needs a user namespace: %v", err)
	}
	site.await(t, "cannot be isolated")
	remedy := site.await(t, ".+")
	for _, path := range []string{"/api/v1/runs", "/api/v1/submissions"} {
		status, reply := site.call(t, path, `{"problem": "poker-straight", "language": "python", "source": "pass"}`)
		if status != 503 || !strings.Contains(fmt.Sprint(reply["detail"]), remedy) {
			t.Errorf("%s answers %d %v, want 503 with %q", path, status, reply, remedy)
		}
	}
	if status, _ := site.call(t, "/api/v1/problems/poker-straight", ""); status != 200 {
		t.Errorf("the problem answers %d", status)
	}
}

func TestTheGreetingGivesTheRemedyAndAnAddressThatOpens(t *testing.T) {
	broken := judge.Isolation{Summary: phrase.Verbatim("THE CAUSE"), Remedy: phrase.Verbatim("THE REMEDY")}
	text := greeting(&net.TCPAddr{IP: net.IPv6unspecified, Port: 80}, "/setup?token=x", 1, broken)
	for _, want := range []string{"THE CAUSE", "THE REMEDY", "http://127.0.0.1:80/setup?token=x"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}
