// Package api serves the JSON API. A handler reads the request, calls a rule
// package, and returns a typed reply, from which the OpenAPI document is made too.
package api

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
)

const prefix = "/api/v1"

const post, put, remove = http.MethodPost, http.MethodPut, http.MethodDelete

// Owns reports whether errors at a path should be problem documents.
func Owns(path string) bool { return path == "/api" || strings.HasPrefix(path, "/api/") }

type handlers struct{ site.Rules }

// Mount adds the API to engine.
func Mount(engine *gin.Engine, rules site.Rules) {
	h := handlers{rules}
	var routes []route
	// It takes megabytes, and most sites are never asked for it.
	description := sync.OnceValue(func() document { return describe(routes) })
	routes = append(h.routes(), get("/openapi.json", anyone, "This description", func(*call) (document, error) { return description(), nil }))
	for _, r := range routes {
		path := strings.NewReplacer("{", ":", "}", "").Replace(r.path)
		engine.Handle(r.method, prefix+path, h.adapt(r))
	}
	// The pages own the engine's NoRoute, so this goes before it.
	engine.Use(refuseUnrouted)
}

func (h handlers) routes() []route {
	return slices.Concat(h.judgingRoutes(), h.draftRoutes(), h.bulkRoutes(), h.catalogueRoutes(), h.accountRoutes(),
		h.practiceRoutes(), h.workspaceRoutes(), h.sudokuRoutes(), h.contestRoutes(), h.courseRoutes(), h.statusRoutes())
}

func (h handlers) judgingRoutes() []route {
	return []route{
		get("/me", user, "Whose token this is", h.me),
		get("/languages", anyone, "The languages on offer", h.languages).paged(),
		get("/problems", anyone, "The problems that match", h.searchProblems).paged().
			withText("q", "Words to search for.").
			withText("tag", "Only those with this tag.").
			withText("difficulty", "Only those that are easy, medium or hard.").
			withText("standing", "Only those that you have left untried, attempted or solved.").
			withText("sort", "number, difficulty, acceptance or solvers."),
		get("/problems/{slug}", anyone, "A problem with its statement and stubs", h.problem),
		get("/leaderboard", anyone, "The leaderboard", h.leaderboard).paged().withText("period", "month or week. The default is all time."),
		act(post, "/leaderboard/rebuild", admin, "Compute the rankings anew from the judgements", http.StatusNoContent, h.rebuild),

		send(post, "/runs", user, "Try code on typed inputs, or on the examples", http.StatusOK, h.run),
		send(post, "/traces", user, "Step through code on one typed input", http.StatusOK, h.trace),
		send(post, "/submissions", user, "Submit code", http.StatusAccepted, h.submit),
		get("/submissions", user, "Your submissions, newest first", h.submissions).paged().
			withText("problem", "Only those of the problem with this slug.").
			withFlag("everyone", "List all users', if you may."),
		get("/submissions/{id}", user, "A submission", h.submission).waiting(),
		get("/submissions/{id}/counterexample", user, "A small input on which it fails", h.counterexample).slow(),
		get("/submissions/{id}/diagnosis", user, "Findings, suspect lines and a proved repair", h.diagnosis).slow(),
		get("/submissions/{id}/growth", user, "How the time of an AC or TLE grows", h.growth).slow(),
		act(post, "/submissions/{id}/rejudge", author, "Judge a submission again", http.StatusAccepted, h.rejudgeOne),

		send(post, "/problems/{slug}/rejudge-preview", author, "Judge again, and keep the verdicts aside", http.StatusAccepted, h.startRejudge).waiting(),
		get("/problems/{slug}/rejudge-preview", author, "The progress of that, and the verdicts that would change", h.rejudgePreview).waiting(),
		act(post, "/problems/{slug}/rejudge-preview/apply", author, "Make those verdicts the current ones", http.StatusOK, h.applyRejudge),
		act(remove, "/problems/{slug}/rejudge-preview", author, "Discard them", http.StatusNoContent, h.discardRejudge),

		get("/problems/{slug}/tests", author, "The start of each test", h.tests).paged(),
		send(post, "/problems/{slug}/tests", author, "Add a test by its input", http.StatusCreated, h.addTest),
		get("/problems/{slug}/tests/{id}", author, "An added test whole", h.addedTest),
		send(put, "/problems/{slug}/tests/{id}", author, "Replace an added test", http.StatusOK, h.editTest).versioned(),
		act(remove, "/problems/{slug}/tests/{id}", author, "Remove an added test", http.StatusNoContent, h.removeTest).
			versioned(),
		get("/problems/{slug}/own-test", author, "One of the problem's own tests whole", h.ownTest).
			withText("name", "The test's name."),
		act(post, "/problems/{slug}/rejudge", author, "Judge a problem's submissions again", http.StatusAccepted, h.rejudge),

		send(post, "/problems/{slug}/proposals", user, "Offer an input for a problem that you have solved", http.StatusCreated, h.offer),
		get("/proposals", admin, "Inputs that may become tests, newest first", h.proposals).paged().
			withText("problem", "Only those of the problem with this slug.").
			withText("state", "Only those that are open, approved or rejected."),
		get("/proposals/{id}", admin, "A proposal whole", h.proposal),
		get("/proposals/{id}/preview", admin, "Whose verdicts a proposal would change", h.preview).waiting(),
		act(post, "/proposals/{id}/approve", admin, "Add a proposal as a test, and rejudge", http.StatusOK, h.approve),
		act(post, "/proposals/{id}/reject", admin, "Close a proposal for good",
			http.StatusNoContent, onID(h.Proposals.Reject)),
		get("/settings/stress", admin, "The budget for stressing accepted submissions", h.stress),
		send(put, "/settings/stress", admin, "Set the budget for stress, or turn it off", http.StatusOK, h.setStress),

		act(post, "/problems/{slug}/health", author, "Have a health report made", http.StatusAccepted, h.checkHealth).
			withFlag("mutate", "Also judge small mutations of accepted solutions, which takes minutes."),
		get("/problems/{slug}/health", author, "The latest health report", h.health).waiting(),
		get("/faults", admin, "The jobs that the judge gave up on, and the faults of hosts, newest first", h.faults).paged(),
	}
}

// audience is who a route is for. The rules decide; this refuses others before their body is read.
type audience int

const (
	anyone audience = iota
	user
	// author is a teacher or an admin.
	author
	admin
)

type route struct {
	method, path, summary string
	audience              audience
	status                int
	query                 []parameter
	// mayBePending says that the handler may return errPending.
	mayBePending bool
	// takesFile says that the body is a file, as it is of every upload route.
	takesFile bool
	// body is nil when the route takes none.
	body, reply reflect.Type
	handle      func(*call) (any, error)
}

// nothing is the reply of a route that answers 204.
type nothing struct{}

// errPending answers 202 in place of a result that is still being made.
var errPending = errors.New("pending")

type pending struct {
	Status string `json:"status" doc:"Always pending: ask again."`
}

func act[Reply any](method, path string, who audience, summary string, status int, handle func(*call) (Reply, error)) route {
	return route{
		method: method, path: path, summary: summary, audience: who, status: status, reply: reflect.TypeFor[Reply](),
		handle: func(c *call) (any, error) { return handle(c) },
	}
}

func get[Reply any](path string, who audience, summary string, handle func(*call) (Reply, error)) route {
	return act(http.MethodGet, path, who, summary, http.StatusOK, handle)
}

func send[Body, Reply any](method, path string, who audience, summary string, status int, handle func(*call, Body) (Reply, error)) route {
	r := act(method, path, who, summary, status, func(c *call) (reply Reply, err error) {
		var body Body
		if err := c.decode(&body); err != nil {
			return reply, err
		}
		return handle(c, body)
	})
	r.body = reflect.TypeFor[Body]()
	return r
}

// onID makes a handler of a rule that needs only the id in the path.
func onID(rule func(context.Context, access.Viewer, int64) error) func(*call) (nothing, error) {
	return func(c *call) (nothing, error) { return nothing{}, rule(c.ctx(), c.viewer, c.id) }
}

func (r route) takingFile() route {
	r.takesFile = true
	return r
}

func (r route) slow() route {
	r.mayBePending = true
	return r.waiting()
}

func (h handlers) adapt(r route) gin.HandlerFunc {
	return func(exchange *gin.Context) {
		exchange.Header("Cache-Control", "no-store")
		c := &call{Context: exchange}
		var reply any
		err := c.read(h.Accounts, r)
		if err == nil {
			reply, err = r.handle(c)
		}
		switch {
		case errors.Is(err, errPending):
			c.Header("Retry-After", "1")
			c.JSON(http.StatusAccepted, pending{Status: "pending"})
		case err != nil:
			Fail(exchange, err)
		case r.reply == reflect.TypeFor[authoring.Download]():
			c.download(reply.(authoring.Download))
		case r.reply == reflect.TypeFor[metricsText]():
			c.Data(r.status, monitor.MediaType, reply.(metricsText))
		case r.status == http.StatusNoContent:
			c.Status(r.status)
		default:
			c.JSON(r.status, reply)
		}
	}
}

func refuseUnrouted(c *gin.Context) {
	if c.FullPath() != "" || !Owns(c.Request.URL.Path) {
		return
	}
	if c.Writer.Status() == http.StatusMethodNotAllowed {
		writeProblem(c, http.StatusMethodNotAllowed, refusal.New("method-not-allowed", "this route does not take %s, only %s",
			"该路由不支持 %s，只支持 %s", c.Request.Method, c.Writer.Header().Get("Allow")))
		return
	}
	Fail(c, refusal.New(refusal.NotFound, "there is no such route; %s/openapi.json lists them", "没有这个路由；完整列表见 %s/openapi.json", prefix))
}
