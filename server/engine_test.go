package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/site"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// bareEngine has no rules behind it, and some routes of its own on which to try the middleware.
func bareEngine(t *testing.T, trustedProxies ...string) (*gin.Engine, *bytes.Buffer) {
	var log bytes.Buffer
	engine, err := newEngine(site.Rules{Monitor: monitor.New(nil, nil)}, trustedProxies, slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug})))
	if err != nil {
		t.Fatal(err)
	}
	for _, prefix := range []string{"/probe", "/api/probe"} {
		engine.GET(prefix+"/panic", func(*gin.Context) { panic("PRIVATE-CAUSE") })
		engine.Any(prefix, func(c *gin.Context) {
			if _, err := io.Copy(io.Discard, c.Request.Body); err != nil {
				c.Status(http.StatusTeapot)
			}
		})
	}
	return engine, &log
}

func answer(engine *gin.Engine, r *http.Request) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	engine.ServeHTTP(reply, r)
	return reply
}

func newRequest(t *testing.T, line string, headers ...string) *http.Request {
	method, target, _ := strings.Cut(line, " ")
	r := httptest.NewRequestWithContext(t.Context(), method, target, http.NoBody)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	return r
}

func TestTheOpenAPIDocumentHoldsEveryRoute(t *testing.T) {
	engine, _ := bareEngine(t)
	text := answer(engine, newRequest(t, "GET /api/v1/openapi.json")).Body.Bytes()
	var description struct {
		Paths      map[string]map[string]any
		Components struct{ Schemas map[string]any }
	}
	if err := json.Unmarshal(text, &description); err != nil {
		t.Fatal(err)
	}
	var served, described []string
	for _, route := range engine.Routes() {
		if path, ok := strings.CutPrefix(route.Path, "/api/v1"); ok {
			served = append(served, route.Method+" "+regexp.MustCompile(`:(\w+)`).ReplaceAllString(path, "{$1}"))
		}
	}
	for path, operations := range description.Paths {
		for method := range operations {
			described = append(described, strings.ToUpper(method)+" "+path)
		}
	}
	slices.Sort(served)
	slices.Sort(described)
	if len(served) == 0 || !slices.Equal(served, described) {
		t.Errorf("served:\n%q\ndescribed:\n%q", served, described)
	}
	for _, reference := range regexp.MustCompile(`#/components/schemas/(\w*)`).FindAllSubmatch(text, -1) {
		if description.Components.Schemas[string(reference[1])] == nil {
			t.Errorf("%s is not defined", reference[0])
		}
	}
	if bytes.Contains(text, []byte(`"type":""`)) {
		t.Error("a parameter has no description")
	}
}

func TestCrossOriginWritesAreRefused(t *testing.T) {
	engine, _ := bareEngine(t)
	for _, c := range []struct {
		request, header string
		status          int
	}{
		{"POST /probe", "Sec-Fetch-Site: same-origin", 200},
		{"POST /probe", "Origin: http://example.com", 200},
		{"POST /api/probe", "User-Agent: curl", 200},
		{"GET /probe", "Sec-Fetch-Site: cross-site", 200},
		{"POST /probe", "Sec-Fetch-Site: cross-site", 403},
		{"POST /probe", "Sec-Fetch-Site: same-site", 403},
		{"POST /signin", "Origin: http://other.example", 403},
		{"DELETE /api/probe", "Origin: null", 403},
	} {
		reply := answer(engine, newRequest(t, c.request, c.header))
		policy := reply.Header().Get("Content-Security-Policy")
		if reply.Code != c.status || !strings.Contains(policy, "script-src 'self';") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s with %s gave %d under %q, want %d under a strict policy", c.request, c.header, reply.Code, policy, c.status)
		}
	}
}

type endless struct{}

func (endless) Read(into []byte) (int, error) { return len(into), nil }

func TestBodiesAreBounded(t *testing.T) {
	engine, _ := bareEngine(t)
	for _, c := range []struct {
		request        string
		declared, sent int64
		status         int
	}{
		{"POST /api/probe", maxBodyBytes, maxBodyBytes, 200},
		{"POST /api/probe", maxBodyBytes + 1, 0, 413},
		{"POST /api/probe", -1, maxBodyBytes + 1, http.StatusTeapot},
		{"POST /probe", -1, maxBodyBytes + 1, http.StatusTeapot},
	} {
		r := newRequest(t, c.request)
		r.ContentLength, r.Body = c.declared, io.NopCloser(io.LimitReader(endless{}, c.sent))
		if reply := answer(engine, r); reply.Code != c.status {
			t.Errorf("%+v gave %d", c, reply.Code)
		}
	}
}

func TestAPanicIsLoggedWithoutSecrets(t *testing.T) {
	engine, log := bareEngine(t)
	for path, mediaType := range map[string]string{"/probe": "text/plain", "/api/probe": "application/problem+json"} {
		log.Reset()
		reply := answer(engine, newRequest(t, "GET "+path+"/panic?token=SECRET", "Cookie: session=SECRET", "Authorization: Bearer SECRET"))
		if reply.Code != 500 || !strings.HasPrefix(reply.Header().Get("Content-Type"), mediaType) || strings.Contains(reply.Body.String(), "PRIVATE") {
			t.Errorf("%s gave %d %v %s", path, reply.Code, reply.Header(), reply.Body)
		}
		if !strings.Contains(log.String(), "PRIVATE-CAUSE") || strings.Contains(log.String(), "SECRET") {
			t.Errorf("the log is %s, want the cause and no secret", log)
		}
	}
}

func TestOnlyConfiguredProxiesAreBelieved(t *testing.T) {
	// httptest's requests come from 192.0.2.1.
	for want, proxies := range map[string][]string{"client=192.0.2.1": nil, "client=198.51.100.7": {"192.0.2.0/24"}} {
		engine, log := bareEngine(t, proxies...)
		answer(engine, newRequest(t, "GET /healthz", "X-Forwarded-For: 198.51.100.7"))
		if !strings.Contains(log.String(), want) {
			t.Errorf("trusting %v, the log is %s, want %s", proxies, log, want)
		}
	}
}

func TestAClientThatLeavesIsNoServerError(t *testing.T) {
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	jobs, err := queue.Open(t.Context(), db, 0, slog.Default())
	if err != nil {
		t.Fatal(err)
	}
	counter, engine := monitor.New(db, jobs), gin.New()
	engine.GET("/probe", countRequests(counter), func(c *gin.Context) { c.Status(http.StatusServiceUnavailable) })
	gone, leave := context.WithCancel(t.Context())
	leave()
	answer(engine, newRequest(t, "GET /probe"))
	answer(engine, newRequest(t, "GET /probe").WithContext(gone))
	text, err := counter.Metrics(t.Context(), access.Operator())
	if err != nil || !bytes.Contains(text, []byte(`status="499"} 1`)) || !bytes.Contains(text, []byte(`status="503"} 1`)) {
		t.Errorf("got %v and %s, want one 499 and one 503", err, text)
	}
}
