package web

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

// fragmentHeader marks a request from the site's scripts, which want a part of a page.
// The reply repeats it, so that they never take a proxy's error page for one.
const fragmentHeader = "Duipai-Fragment"

// followWait is how long a script's request for unfinished work is held. Proxies commonly give up at a minute.
const followWait = 25 * time.Second

const (
	// maxVisitorFormBytes is ample for a name and a password.
	maxVisitorFormBytes = 64 << 10
	// multipartMemoryBytes lies beyond the engine's bound on a body, so that nothing is written to disk.
	multipartMemoryBytes = 64 << 20
)

// request is one exchange, with who asks and in which language.
type request struct {
	*gin.Context
	viewer access.Viewer
	locale *locale
	// settings give the frame of every page the site's name.
	settings *setting.Service
	// courses give it the classes to which the viewer has been added.
	courses *classroom.Service

	posts postRoutes
	// pageKey is in the stamps of the reply's forms. It is drawn for the first that needs one.
	pageKey string
	// openedSession is the secret of a session that the reply starts.
	openedSession string
	// refused says that the reply shows a refusal, and unstamped that no browser will get it.
	refused, unstamped bool
}

// handler returns the refusals and failures that it has no better way to show.
type handler func(*request) error

func (p *pages) adapt(handle handler) gin.HandlerFunc {
	return func(c *gin.Context) {
		r := &request{Context: c, settings: p.Settings, courses: p.Courses, posts: p.posts}
		r.locale = chooseLocale(p.locales, r.cookie(localeCookie), c.GetHeader("Accept-Language"))
		// On a classroom's shared computer, Back must not show the last user's work.
		c.Header("Cache-Control", "no-store")
		if r.wantsFragment() {
			c.Header(fragmentHeader, "1")
		}
		var err error
		r.viewer, err = p.Accounts.ViewerOfSession(r.ctx(), r.cookie(sessionCookie))
		if err == nil {
			err = handle(r)
		}
		if err != nil {
			r.fail(err)
		}
	}
}

func (r *request) ctx() context.Context { return r.Request.Context() }

func (r *request) wantsFragment() bool { return r.GetHeader(fragmentHeader) != "" }

// readForm parses a form before its handler runs, which would otherwise take a body that was cut off for empty fields.
func (r *request) readForm() error {
	// An upload's handler streams the body.
	if authoring.IsUploadRoute(r.FullPath()) {
		return r.viewer.RequireAuthor()
	}
	if r.ContentType() != gin.MIMEMultipartPOSTForm {
		if !r.viewer.SignedIn() {
			r.Request.Body = http.MaxBytesReader(r.Writer, r.Request.Body, maxVisitorFormBytes)
		}
		return unreadable(r.Request.ParseForm())
	}
	// Only test inputs come this way, and a visitor sends none.
	if err := r.viewer.RequireUser(); err != nil {
		return err
	}
	return unreadable(r.Request.ParseMultipartForm(multipartMemoryBytes))
}

// unreadable turns an error in reading the body, if there is one, into a refusal.
func unreadable(err error) error {
	if err == nil {
		return nil
	}
	if refused, ok := refusal.As(err); ok {
		return refused
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refusal.New(refusal.TooLarge, "this is more than the %s that one request may hold", "内容超过了单次请求 %s 的上限", formatBytes(int(tooLarge.Limit)))
	}
	return refusal.New(refusal.Malformed, "the request could not be read; reload the page and try again", "无法读取请求；请刷新页面后重试")
}

func (r *request) id() (int64, error) { return parseID(r.Param("id")) }

func parseID(text string) (int64, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, notFound()
	}
	return id, nil
}

// here is the address to come back to: this page, or the page that sent this form or script's request.
func (r *request) here() string {
	if r.Request.Method != http.MethodPost && !r.wantsFragment() {
		return localPath(r.Request.URL.RequestURI())
	}
	if from, err := url.Parse(r.Request.Referer()); err == nil {
		return localPath(from.RequestURI())
	}
	return "/"
}

// localPath returns target if it can lead only to this site, and otherwise the problem list.
func localPath(target string) string {
	// Browsers read a backslash as a slash, and drop tabs and line breaks.
	misleading := func(r rune) bool { return r == '\\' || unicode.IsControl(r) }
	if !strings.HasPrefix(target, "/") || strings.HasPrefix(target, "//") || strings.ContainsFunc(target, misleading) {
		return "/problems"
	}
	return target
}
