package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server"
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

func startServeAs(t *testing.T, token string, attributes *syscall.SysProcAttr, flags ...string) (servedSite, error) {
	t.Helper()
	cmd := program(t, append([]string{"serve", "--addr", "127.0.0.1:0", "--workers", "2", "--rate-limit=false"}, flags...)...)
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
	status, fields, err := s.tryCall(t.Context(), path, body)
	if err != nil {
		t.Fatal(err)
	}
	return status, fields
}

func (s servedSite) tryCall(ctx context.Context, path, body string) (status int, fields map[string]any, err error) {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, s.url+path, strings.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Authorization", "Bearer "+s.token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	_ = json.Unmarshal(text, &fields) // a page has no fields
	return response.StatusCode, fields, err
}

// stop ends the server in the orderly way.
func (s servedSite) stop(t *testing.T) {
	t.Helper()
	if err := cmp.Or(s.Process.Signal(syscall.SIGTERM), s.Wait()); err != nil {
		t.Fatalf("after SIGTERM: %v", err)
	}
}

func pythonFor(slug, source string) string {
	body, _ := json.Marshal(map[string]string{"problem": slug, "language": "python", "source": source})
	return string(body)
}

// submit returns the submission's path.
func (s servedSite) submit(t *testing.T, slug, source string) string {
	t.Helper()
	status, reply := s.call(t, "/api/v1/submissions", pythonFor(slug, source))
	if status != http.StatusAccepted {
		t.Fatalf("submitting gave %d %v", status, reply)
	}
	return fmt.Sprintf("/api/v1/submissions/%.0f", reply["id"])
}

func (s servedSite) wantVerdict(t *testing.T, path, verdict string) {
	t.Helper()
	if _, got := s.call(t, path+"?wait=5m", ""); got["verdict"] != verdict {
		t.Errorf("%s is %v, want %s", path, got, verdict)
	}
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
	if _, me := site.call(t, "/api/v1/me", ""); me["user"] != "teacher" || me["role"] != "admin" {
		t.Errorf("the token belongs to %v", me)
	}
	if _, log := site.call(t, "/api/v1/audit", ""); !strings.Contains(fmt.Sprint(log["items"]), "added teacher as") {
		t.Errorf("the audit log is %v", log)
	}
	if status, _ := site.call(t, setup, ""); status != 404 {
		t.Errorf("once there is an admin the link answers %d, want 404", status)
	}
	duipai(t, "", "serve", "--addr", "127.0.0.1:0").want(t, 2, "another server")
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
	text := greeting(&net.TCPAddr{IP: net.IPv6unspecified, Port: 80}, "/setup?token=x", 1, broken, server.Broker{})
	for _, want := range []string{"THE CAUSE", "THE REMEDY", "http://127.0.0.1:80/setup?token=x"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}
