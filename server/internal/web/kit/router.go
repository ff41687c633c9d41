package kit

import (
	"net/http"
	"sync"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

// Router takes the routes of the features, and holds what their requests share.
type Router struct {
	Accounts *account.Service
	Settings *setting.Service
	Courses  *classroom.Service
	engine   *gin.Engine
	locales  []*Locale
	posts    postRoutes
	turns    turns
	// Scripts post far more than forms, and must not push out a page of passwords.
	formReplies, scriptReplies *keptReplies
}

// sharedLocales are made from embedded files alone, so the sites of one process have them in common.
var sharedLocales = sync.OnceValues(LoadLocales)

// NewRouter adds to engine what belongs to no feature: the static files, the choice of theme and language,
// and a page for addresses that match no route.
func NewRouter(
	engine *gin.Engine, accounts *account.Service, settings *setting.Service, courses *classroom.Service,
) (*Router, error) {
	assets, err := staticFiles()
	if err != nil {
		return nil, err
	}
	locales, err := sharedLocales()
	if err != nil {
		return nil, err
	}
	on := &Router{Accounts: accounts, Settings: settings, Courses: courses, engine: engine, locales: locales}
	on.formReplies, on.scriptReplies = newKeptReplies(), newKeptReplies()
	on.posts.fixed = map[string]postRoute{}
	engine.Match([]string{http.MethodGet, http.MethodHead}, "/static/:digest/*name", assets.serve)
	engine.NoRoute(on.adapt(func(*Request) error { return NotFound() }))
	on.Post("/preferences", setPreferences, ForAnyone, Repeatable)
	return on, nil
}

// Get adds a route that answers GET and HEAD.
func (on *Router) Get(path string, h Handler) {
	on.engine.Match([]string{http.MethodGet, http.MethodHead}, path, on.adapt(h))
}

// Stream is Get without HEAD, which would wait for events that it cannot carry.
func (on *Router) Stream(path string, h Handler) { on.engine.GET(path, on.adapt(h)) }

// WithID gives a handler the parameter of its route that is named id.
func WithID(handle func(r *Request, id int64) error) Handler {
	return func(r *Request) error {
		id, err := r.ID()
		if err != nil {
			return err
		}
		return handle(r, id)
	}
}
