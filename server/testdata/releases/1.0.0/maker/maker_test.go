// Package maker made the site in the folder above, with the duipai command and its HTTP routes. It is kept as a record, and
// builds only at its release's commit. It needs sqlite3, and that release's duipai, on the path:
//
//	go test -count=1 ./server/testdata/releases/1.0.0/maker
package maker

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// renewal undoes what time alone does to the site.
const renewal = `UPDATE sessions SET expires_at = (unixepoch() + 3600) * 1000;
UPDATE test_batches SET created_at = unixepoch() * 1000;
`

type account struct {
	Password string `json:"password,omitempty"`
	Token    string `json:"token,omitempty"`
	Session  string `json:"session,omitempty"`
}

type fact struct {
	As      string            `json:"as,omitempty"`
	Request string            `json:"request"`
	Body    any               `json:"body,omitempty"`
	Status  int               `json:"status"`
	Has     map[string]string `json:"has,omitempty"`
	Shows   []string          `json:"shows,omitempty"`
}

type maker struct {
	*testing.T
	data, url string
	accounts  map[string]*account
	// The facts in later change the site, so they are checked last.
	facts, later []fact
}

func TestMake(t *testing.T) {
	m := &maker{T: t, data: t.TempDir(), accounts: map[string]*account{}}
	stop := m.serve("2")
	for _, step := range []func(){m.people, m.authored, m.imported, m.builtIn, m.practice, m.class, m.contests, m.totals} {
		t.Run("", func(t *testing.T) { m.T = t; step() })
	}
	m.T = t
	stop()
	stop = m.serve("0")
	m.queued()
	m.duipai("", "backup", "../backup.zip")
	stop()

	m.write("site.sql", m.run("", "sqlite3", filepath.Join(m.data, "duipai.db"), ".dump"))
	m.write("renewal.sql", renewal)
	m.write("accounts.json", m.encode(m.accounts, "  "))
	var lines string
	for _, f := range append(m.facts, m.later...) {
		lines += m.encode(f, "")
	}
	m.write("facts.jsonl", lines)
	m.must(os.RemoveAll("../files"))
	m.must(os.CopyFS("../files", os.DirFS(filepath.Join(m.data, "files"))))
}

func (m *maker) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m *maker) write(name, content string) { m.must(os.WriteFile("../"+name, []byte(content), 0o644)) }

func (m *maker) encode(v any, indent string) string {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	m.must(encoder.Encode(v))
	return text.String()
}

func (m *maker) run(stdin, program string, args ...string) string {
	m.Helper()
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), m.Output()
	out, err := cmd.Output()
	m.must(err)
	return string(out)
}

func (m *maker) duipai(stdin string, args ...string) string {
	m.Helper()
	return strings.TrimSpace(m.run(stdin, "duipai", append(args, "--data", m.data)...))
}

func (m *maker) serve(workers string) (stop func()) {
	cmd := exec.CommandContext(m.Context(), "duipai", "serve", "--data", m.data, "--addr", "127.0.0.1:0", "--rate-limit=false", "--workers", workers)
	// With only Python on the path, no other language is prepared.
	path := m.TempDir()
	m.must(os.Symlink("/usr/bin/python3", filepath.Join(path, "python3")))
	cmd.Stderr, cmd.Env = m.Output(), append(os.Environ(), "PATH="+path)
	out, err := cmd.StdoutPipe()
	m.must(err)
	m.must(cmd.Start())
	greeting, err := bufio.NewReader(out).ReadString('\n')
	m.must(err)
	m.url = regexp.MustCompile(`http://\S+`).FindString(greeting)
	return func() {
		m.must(cmd.Process.Signal(syscall.SIGTERM))
		m.must(cmd.Wait())
	}
}

func (m *maker) as(name string) Client {
	return Client{T: m.T, URL: m.url, Token: m.accounts[name].Token}
}

// do calls the API, which must not refuse.
func (m *maker) do(name, request string, body any) Reply {
	m.Helper()
	reply := m.as(name).Call(request, body)
	if reply.Status/100 != 2 {
		m.Fatalf("%s: %d %s", request, reply.Status, reply.Body)
	}
	return reply
}

// browser follows redirects, and keeps cookies.
type browser struct {
	*maker
	client http.Client
}

func (m *maker) browser() browser {
	jar, err := cookiejar.New(nil)
	m.must(err)
	return browser{m, http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}}
}

// visit posts the form, or without one gets, and returns the session that the browser then has.
func (b browser) visit(path string, form url.Values) (session string) {
	b.Helper()
	var response *http.Response
	var err error
	if form == nil {
		response, err = b.client.Get(b.url + path)
	} else {
		response, err = b.client.PostForm(b.url+path, form)
	}
	b.must(err)
	defer response.Body.Close()
	if text, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
		b.Fatalf("%s: %s %s", path, response.Status, text)
	}
	for _, cookie := range b.client.Jar.Cookies(response.Request.URL) {
		if cookie.Name == "duipai_session" {
			return cookie.Value
		}
	}
	return ""
}

func pairs(values []any) map[string]string {
	has := map[string]string{}
	for i := 0; i < len(values); i += 2 {
		has[values[i].(string)] = fmt.Sprint(values[i+1])
	}
	return has
}

// api records that a GET answers with these fields and values, given in turn.
func (m *maker) api(name, path string, values ...any) {
	m.facts = append(m.facts, fact{As: name, Request: "GET /api/v1" + path, Status: 200, Has: pairs(values)})
}

// keep is api for values that the site chose, such as times.
func (m *maker) keep(name, path string, fields ...string) {
	m.Helper()
	reply, values := m.do(name, "GET "+path, nil), []any{}
	for _, field := range fields {
		values = append(values, field, reply.At(field))
	}
	m.api(name, path, values...)
}

func (m *maker) page(name, path string, shows ...string) {
	m.facts = append(m.facts, fact{As: name, Request: "GET " + path, Status: 200, Shows: shows})
}

func (m *maker) refused(name, path string, status int) {
	m.facts = append(m.facts, fact{As: name, Request: "GET /api/v1" + path, Status: status})
}

// then records a change that must still be possible.
func (m *maker) then(name, request string, body any, status int, values ...any) {
	m.later = append(m.later, fact{As: name, Request: strings.Replace(request, " ", " /api/v1", 1), Body: body, Status: status, Has: pairs(values)})
}

// submit returns the submission's path once it, and any search for its counterexample, is done.
func (m *maker) submit(name string, body Fields, verdict string) string {
	m.Helper()
	path := "/submissions/" + m.do(name, "POST /submissions", body).At("id")
	m.as(name).Await(path, verdict)
	m.as(name).Call("GET "+path+"/counterexample?wait=60s", nil)
	m.api(name, path, "user", name, "problem", body["problem"], "language", body["language"], "source", body["source"], "verdict", verdict)
	m.keep(name, path, "created_at", "tests_passed", "tests_total", "time_ms", "memory_kb", "revision", "contest", "score")
	return path
}
