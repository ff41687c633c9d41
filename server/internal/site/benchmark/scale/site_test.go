package scale

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// workers is fixed, so that figures from machines with more cores can be compared.
const workers = 2

// site is a server on a history. Its methods may be called from any goroutine unless they take a testing.TB.
type site struct {
	history
	url    string
	client *http.Client
	// pid and stop are those of the real binary.
	pid  int
	stop func()
}

func newSite(h history, url string) *site {
	return &site{history: h, url: url, client: &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: burstUsers},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func build(b *testing.B) (binary string) {
	binary = filepath.Join(b.TempDir(), "duipai")
	if output, err := exec.CommandContext(b.Context(), "go", "build", "-o", binary, "../../../../../cmd/duipai").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return binary
}

func start(b *testing.B, binary string, h history) *site {
	serve := exec.CommandContext(b.Context(), binary, "serve", "--addr", "127.0.0.1:0", "--data", h.dir,
		"--workers", strconv.Itoa(workers), "--rate-limit=false")
	serve.Cancel = func() error { return serve.Process.Signal(syscall.SIGTERM) }
	serve.Stderr = os.Stderr
	output, err := serve.StdoutPipe()
	must(b, err)
	must(b, serve.Start())
	stop := func() { _, _ = serve.Cancel(), serve.Wait() }
	b.Cleanup(stop)
	greeting, err := bufio.NewReader(output).ReadString('\n')
	must(b, err)
	s := newSite(h, regexp.MustCompile(`http://\S+`).FindString(greeting))
	s.pid, s.stop = serve.Process.Pid, stop
	// A site that stresses old submissions is not idle.
	must(b, s.call(adminID, "PUT /settings/stress", map[string]int{"seconds_per_hour": 0}, nil))
	return s
}

// send fails on any status but a success.
func (s *site) send(request *http.Request, into io.Writer) error {
	response, err := s.client.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode >= http.StatusMultipleChoices {
		text, _ := io.ReadAll(response.Body)
		return fmt.Errorf("%s %s gave %d: %.500s", request.Method, request.URL.Path, response.StatusCode, text)
	}
	_, err = io.Copy(into, response.Body)
	return err
}

// open reads a page as a user who has signed in.
func (s *site) open(user int, path string, into io.Writer) error {
	request, err := http.NewRequest(http.MethodGet, s.url+path, http.NoBody)
	if err != nil {
		return err
	}
	request.Header.Set("Cookie", "duipai_session="+sessionOf(user))
	return s.send(request, into)
}

// call takes a request to the API such as "GET /status". A reply that is a *string gets the text, and any other the JSON.
func (s *site) call(user int, line string, body, reply any) error {
	var sent, got bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&sent).Encode(body); err != nil {
			return err
		}
	}
	method, path, _ := strings.Cut(line, " ")
	request, err := http.NewRequest(method, s.url+"/api/v1"+path, &sent)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+tokenOf(user))
	if err := s.send(request, &got); err != nil || reply == nil {
		return err
	}
	if text, isText := reply.(*string); isText {
		*text = got.String()
		return nil
	}
	return json.Unmarshal(got.Bytes(), reply)
}

// submit adds a comment that the source has never had, so that it must be compiled.
func (s *site) submit(user int, a attempt) (id int64, err error) {
	marker := "//"
	if a.language == "python" {
		marker = "#"
	}
	source := fmt.Sprintf("%s\n%s %d %d\n", a.source, marker, user, time.Now().UnixNano())
	var reply struct{ ID int64 }
	err = s.call(user, "POST /submissions", map[string]string{"problem": a.problem, "language": a.language, "source": source}, &reply)
	return reply.ID, err
}

// backlog counts the tasks that wait, and those that run.
func (s *site) backlog() (waiting, running int, err error) {
	var status struct {
		Queue []struct{ Waiting, Running int }
	}
	err = s.call(adminID, "GET /status", nil, &status)
	for _, line := range status.Queue {
		waiting, running = waiting+line.Waiting, running+line.Running
	}
	return waiting, running, err
}

func (s *site) drain(t testing.TB) {
	for {
		waiting, running, err := s.backlog()
		if must(t, err); waiting+running == 0 {
			return
		}
		time.Sleep(250 * time.Millisecond)
	}
}

// metric sums the server's own series that start with a text.
func (s *site) metric(t testing.TB, prefix string) (sum float64) {
	var text string
	must(t, s.call(adminID, "GET /metrics", nil, &text))
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); strings.HasPrefix(line, prefix) {
			amount, err := strconv.ParseFloat(fields[len(fields)-1], 64)
			must(t, err)
			sum += amount
		}
	}
	return sum
}
