package kit

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
)

// fragmentHeader marks a request from the site's scripts, which want a part of a page.
// The reply repeats it, so that they never take a proxy's error page for one.
const fragmentHeader = "Duipai-Fragment"

// FollowWait is how long a script's request for unfinished work is held. Proxies commonly give up at a minute.
const FollowWait = 25 * time.Second

// PreviewWait takes its place where a count of submissions tried should be seen to move.
const PreviewWait = 2 * time.Second

const (
	// maxVisitorFormBytes is ample for a name and a password.
	maxVisitorFormBytes = 64 << 10
	// multipartMemoryBytes lies beyond the engine's bound on a body, so that nothing is written to disk.
	multipartMemoryBytes = 64 << 20
)

// Request is one exchange, with who asks and in which language.
type Request struct {
	*gin.Context
	Viewer access.Viewer
	Locale *Locale

	router *Router
	// pageKey is in the stamps of the reply's forms. It is drawn for the first that needs one.
	pageKey string
	// openedSession is the secret of a session that the reply starts.
	openedSession string
	// refused says that the reply shows a refusal, and unstamped that no browser will get it.
	refused, unstamped bool
}

// Handler returns the refusals and failures that it has no better way to show.
type Handler func(*Request) error

func (on *Router) adapt(handle Handler) gin.HandlerFunc {
	return func(c *gin.Context) {
		r := &Request{Context: c, router: on}
		r.Locale = chooseLocale(on.locales, r.Cookie(localeCookie), c.GetHeader("Accept-Language"))
		// On a classroom's shared computer, Back must not show the last user's work.
		c.Header("Cache-Control", "no-store")
		if r.WantsFragment() {
			c.Header(fragmentHeader, "1")
		}
		var err error
		r.Viewer, err = on.Accounts.ViewerOfSession(r.Ctx(), r.Cookie(SessionCookie))
		if err != nil {
			r.fail(err)
			return
		}
		if err := handle(r); err != nil {
			r.fail(err)
		}
	}
}

// Ctx is the context to give to a rule.
func (r *Request) Ctx() context.Context { return r.Request.Context() }

// WantsFragment reports whether one of the site's scripts asks.
func (r *Request) WantsFragment() bool { return r.GetHeader(fragmentHeader) != "" }

// readForm parses a form before its handler runs, which would otherwise take a body that was cut off for empty fields.
func (r *Request) readForm() error {
	// An upload's handler streams the body.
	if authoring.IsUploadRoute(r.FullPath()) {
		return r.Viewer.RequireAuthor()
	}
	if r.ContentType() != gin.MIMEMultipartPOSTForm {
		if !r.Viewer.SignedIn() {
			r.Request.Body = http.MaxBytesReader(r.Writer, r.Request.Body, maxVisitorFormBytes)
		}
		return Unreadable(r.Request.ParseForm())
	}
	// Only test inputs come this way, and a visitor sends none.
	if err := r.Viewer.RequireUser(); err != nil {
		return err
	}
	return Unreadable(r.Request.ParseMultipartForm(multipartMemoryBytes))
}

// ID reads the parameter of the route that is named id.
func (r *Request) ID() (int64, error) { return ParseID(r.Param("id")) }

// ParseID refuses anything but a number as not found.
func ParseID(text string) (int64, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, NotFound()
	}
	return id, nil
}

// Here is the address to come back to: this page, or the page that sent this form or script's request.
func (r *Request) Here() string {
	if r.Request.Method != http.MethodPost && !r.WantsFragment() {
		return LocalPath(r.Request.URL.RequestURI())
	}
	if from, err := url.Parse(r.Request.Referer()); err == nil {
		return LocalPath(from.RequestURI())
	}
	return "/"
}

// LocalPath returns target if it can lead only to this site, and otherwise the problem list.
func LocalPath(target string) string {
	// Browsers read a backslash as a slash, and drop tabs and line breaks.
	misleading := func(r rune) bool { return r == '\\' || unicode.IsControl(r) }
	if !strings.HasPrefix(target, "/") || strings.HasPrefix(target, "//") || strings.ContainsFunc(target, misleading) {
		return "/problems"
	}
	return target
}

// Origin is the scheme and host by which the browser reached the site.
func (r *Request) Origin() string {
	if r.isSecure() {
		return "https://" + r.Request.Host
	}
	return "http://" + r.Request.Host
}
