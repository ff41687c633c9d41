package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestRefusalsNameTheirCause(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	const mib = 1 << 20
	padded := func(size int) string { return "1\n2" + strings.Repeat(" ", size-3) }
	for _, c := range []struct {
		request string
		body    any
		status  int
		detail  string
	}{
		{"GET /nowhere", nil, 404, "openapi.json"},
		{"DELETE /runs", nil, 405, "only POST"},
		{"GET /problems/none", nil, 404, `no problem "none"`},
		{"GET /problems/%00%ff", nil, 404, `no problem "\x00\xff"`},
		{"GET /problems/sum?locale=fr", nil, 422, "must be en or zh"},
		{"GET /problems/none?locale=zh", nil, 404, "没有"},
		{"GET /problems?limit=201", nil, 422, "between 1 and 200"},
		{"GET /leaderboard?limit=0", nil, 422, "between 1 and 200"},
		{"GET /submissions?limit=-1", nil, 422, "between 1 and 200"},
		{"GET /leaderboard?cursor=1%20OR%201", nil, 422, "cursor must be"},
		{"GET /submissions?everyone=perhaps", nil, 422, "true or false"},
		{"GET /submissions/7", nil, 404, "no submission 7"},
		{"GET /submissions/99999999999999999999", nil, 404, "not an id"},
		{"GET /submissions/7?wait=soon", nil, 422, "such as 30s"},
		{"GET /proposals?state=new", nil, 422, "open, approved or rejected"},
		{"POST /runs", "", 422, "problem, language, source, inputs"},
		{"POST /runs", `[]`, 422, "JSON object"},
		{"POST /runs", `{"problem": "sum"`, 422, "whole JSON object"},
		{"POST /runs", `{"problem": sum}`, 422, "not valid JSON at byte 13"},
		{"POST /runs", `{} {}`, 422, "more follows byte 2"},
		{"POST /runs", `{"input": "1"}`, 422, `no field "input"`},
		{"POST /runs", `{"inputs": [[1, 2]]}`, 422, "inputs holds a JSON array"},
		{"POST /runs", `{"source": 1}`, 422, "source holds a JSON number"},
		{"POST /runs", strings.Repeat("[", 100_000), 422, "not valid JSON"},
		{"POST /runs", "{\"source\": \"# \xd6\xd0\xce\xc4\"}", 422, "not UTF-8"},
		{"POST /runs", "{\x00}\x00", 422, "UTF-16"},
		{"POST /submissions", Python("none", RightSum), 422, `no problem "none"`},
		{"POST /submissions", Fields{"problem": Sum, "language": "cobol", "source": "x"}, 422, "python"},
		{"POST /submissions", Python(Sum, "\ufeff \r\n"), 422, "source is empty"},
		{"POST /submissions", Python(Sum, "a\nb\x00"), 422, "line 2 of the source holds a NUL"},
		{"POST /submissions", Python(Sum, strings.Repeat("#", 256<<10+1)), 413, "256 KiB"},
		{"POST /runs", Python(Sum, RightSum, slices.Repeat([]string{"1\n2"}, 21)...), 422, "at most 20"},
		{"POST /runs", Python(Sum, RightSum, padded(8*mib), padded(8*mib+1)), 413, "16 MiB"},
		{"POST /runs", Python(Sum, RightSum, "1\n2", "1"), 422, "input 2: b is missing"},
		{"POST /runs", Python(Sum, RightSum, "1\n2", "1\n2", "13\n13"), 422, "not both 13"},
		{"POST /problems/sum/tests", Fields{"input": "13\n13"}, 422, "not both 13"},
		{"POST /problems/sum/tests", Fields{"input": "1\n4611686018427387904"}, 422, "b is 4611686018427387904"},
		{"POST /problems/sum/tests", Fields{"input": "20\n22", "expected": "43"}, 422, "the reference answers 42; the typed answer is 43"},
		{"POST /problems/sum/tests", Fields{"input": "20\n22", "expected": "many"}, 422, "the reference answers 42; the typed answer is many"},
		{"POST /problems/sum/tests", Fields{"input": padded(16*mib + 1)}, 413, "16 MiB"},
		{"PUT /problems/sum/tests/9", Fields{"input": "5\n5"}, 404, `no test "added-9"`},
		{"DELETE /problems/sum/tests/9", nil, 404, `no test "added-9"`},
		{"PUT /settings/stress", Fields{"seconds_per_hour": 3601}, 422, "0 (off) to 3600"},
		{"PUT /settings/stress", Fields{}, 422, "missing"},
	} {
		t.Run(c.request+" "+c.detail, func(t *testing.T) {
			client := admin
			client.T = t
			reply := client.Call(c.request, c.body).Is(c.status).Has("status", strconv.Itoa(c.status)).Has("title", http.StatusText(c.status))
			if kind := reply.Header.Get("Content-Type"); kind != "application/problem+json" || !strings.Contains(reply.At("detail"), c.detail) {
				t.Errorf("got %s %s, want a problem document that says %q", kind, reply.Body, c.detail)
			}
		})
	}
	admin.Call("POST /runs", Python(Sum, RightSum, "1\n2", "13\n13")).Has("field", "inputs").Has("index", "1")
	admin.Get("/submissions").Has("items.#", "0")
	admin.Get("/problems/sum").Has("revision", "1")

	// Each limit itself is allowed.
	admin.Call("POST /runs", Python(Sum, RightSum, padded(8*mib), padded(8*mib))).Is(200).Has("verdict", "AC")
	admin.Call("POST /runs", Python(Sum, RightSum, slices.Repeat([]string{"1\n2"}, 20)...)).Is(200).Has("cases.#", "20")
	admin.Await(admin.Submit(Sum, RightSum+strings.Repeat("#", 256<<10-len(RightSum))), "AC")
}

// The routes come from the OpenAPI document, so a new one is covered. Their audiences are written apart from them, so that
// a slip must be made twice. A route that is not listed must refuse a learner.
func TestEachRouteKeepsToItsAudience(t *testing.T) {
	t.Parallel()
	site := Start(t)
	visitor, learner, admin, revoked := site.Visitor(), site.Learner("learner"), site.Admin("admin"), site.Visitor()
	revoked.Token = "duipai_unknown"
	audiences, err := os.ReadFile("testdata/audience.txt")
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.Split(string(audiences), "\n")
	learner.Await(learner.Submit(Sum, RightSum), "AC")
	var description struct{ Paths map[string]Fields }
	if err := json.Unmarshal([]byte(visitor.Get("/openapi.json").Body), &description); err != nil || len(description.Paths) < 20 {
		t.Fatalf("the description has %d paths (%v)", len(description.Paths), err)
	}
	for path, operations := range description.Paths {
		for method := range operations {
			route := strings.ToUpper(method) + " " + path
			request := strings.NewReplacer("{slug}", Sum, "{id}", "77").Replace(route)
			status := func(c Client) string {
				if code := c.Call(request, "{}").Status; code == 401 || code == 403 || code >= 500 {
					return strconv.Itoa(code)
				}
				return "in"
			}
			want := "401 401 403 in"
			if slices.Contains(listed, "anyone "+route) {
				want = "401 in in in"
			} else if slices.Contains(listed, "learner "+route) {
				want = "401 401 in in"
			}
			if got := fmt.Sprint(status(revoked), " ", status(visitor), " ", status(learner), " ", status(admin)); got != want {
				t.Errorf("%s answers a bad token, a visitor, a learner and an admin with %s, want %s", route, got, want)
			}
		}
	}
	learner.Call("GET /submissions?everyone=true", nil).Is(403)
	if challenge := visitor.Call("GET /me", nil).Header.Get("WWW-Authenticate"); challenge != "Bearer" {
		t.Errorf("the challenge is %q, want Bearer", challenge)
	}
}

func TestALearnerSeesNothingOfAnothersWork(t *testing.T) {
	t.Parallel()
	site := Start(t)
	author, other, admin := site.Learner("author"), site.Learner("other"), site.Admin("admin")
	wrong := author.Submit(Sum, "# SECRET-SOURCE\nclass Solution:\n    def sum(self, a, b):\n        print('secret-print'.upper())\n        return 987654321\n")
	broken := author.Submit(Sum, RightSum+"def SECRET_SYNTAX(:\n")
	for _, allowed := range []Client{author, admin} {
		allowed.Await(wrong, "WA").Shows("SECRET-SOURCE", "SECRET-PRINT").Has("failure.actual", "987654321")
		if output := allowed.Await(broken, "CE").At("compile_output"); !strings.Contains(output, "SECRET_SYNTAX") {
			t.Errorf("the compiler's output is %q, want the line at fault", output)
		}
	}
	other.Await(wrong, "WA").Has("failure", "null").Hides(`"source"`)
	for _, path := range []string{
		wrong, broken, wrong + "/counterexample?wait=30s", wrong + "/growth", "/submissions", "/submissions?everyone=true",
		"/problems/sum", "/leaderboard", "/faults", "/proposals",
	} {
		for _, outsider := range []Client{other, site.Visitor()} {
			outsider.Call("GET "+path, nil).Hides("SECRET", "987654321", "argon2", "fresh_seed")
		}
	}
	other.Call("GET "+wrong+"/counterexample", nil).Is(403)
	other.Call("GET "+wrong+"/growth", nil).Is(403)
	other.Get("/submissions").Has("items.#", "0")
	admin.Get("/submissions?everyone=true").Has("items.#", "2")
}

func TestThrottlesAreForEachAccount(t *testing.T) {
	t.Parallel()
	for _, limited := range []bool{true, false} {
		site := Start(t, func(c *server.Config) { c.NoRateLimit, c.Workers = !limited, 0 })
		hasty, classmate := site.Learner("hasty"), site.Learner("classmate")
		for _, request := range []string{"POST /submissions", "POST /runs"} {
			var last Reply
			for sent := 0; sent < 60 && last.Status != 429; sent++ {
				last = hasty.Call(request, Python(Sum, RightSum))
			}
			seconds, _ := strconv.Atoi(last.Header.Get("Retry-After"))
			if (last.Status == 429) != limited || (seconds > 0) != limited {
				t.Errorf("with limits %t, %s ended in %d and Retry-After %d", limited, request, last.Status, seconds)
			}
		}
		classmate.Submit(Sum, RightSum)
	}
}
