package kit

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/account"
)

const (
	// SessionCookie holds the secret of a session.
	SessionCookie = "duipai_session"
	localeCookie  = "duipai_locale"
	themeCookie   = "duipai_theme"
	noticeCookie  = "duipai_notice"

	// PreferenceLifetime is for a cookie that outlasts sessions.
	PreferenceLifetime = 365 * 24 * time.Hour
	noticeLifetime     = time.Minute
)

// Cookie is empty if the browser sent none of that name.
func (r *Request) Cookie(name string) string {
	text, _ := r.Context.Cookie(name)
	return text
}

// SetCookie sets a cookie that no script can read.
func (r *Request) SetCookie(name, text string, lifetime time.Duration) {
	http.SetCookie(r.Writer, &http.Cookie{ //nolint:gosec // Secure would lock out a classroom that uses plain HTTP.
		Name: name, Value: text, Path: "/", MaxAge: int(lifetime.Seconds()), HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Secure:   r.isSecure(),
	})
}

// isSecure needs no trusted proxy: one who forges the header only loses their own cookie.
func (r *Request) isSecure() bool {
	return r.Request.TLS != nil || r.GetHeader("X-Forwarded-Proto") == "https"
}

// ClearCookie has the browser forget one.
func (r *Request) ClearCookie(name string) { r.SetCookie(name, "", -time.Second) }

// StartSession signs the browser in.
func (r *Request) StartSession(session account.Session) {
	r.openedSession = session.Secret
	r.SetCookie(SessionCookie, session.Secret, session.Lifetime)
}

// leaveNotice has the next page say what was done. The cookie holds the name of
// a message and a count, never text, so that nobody else can put words there.
func (r *Request) leaveNotice(message string, count int64) {
	r.SetCookie(noticeCookie, message+":"+strconv.FormatInt(count, 10), noticeLifetime)
}

func (r *Request) takeNotice() string {
	message, digits, found := strings.Cut(r.Cookie(noticeCookie), ":")
	if !found {
		return ""
	}
	r.ClearCookie(noticeCookie)
	count, err := strconv.Atoi(digits)
	if err != nil || !strings.HasPrefix(message, "done.") {
		return ""
	}
	text, _ := r.Locale.Translate(message, "Count", count)
	return text
}

// Themes has the default first.
func Themes() []string { return []string{"system", "light", "dark"} }

func (r *Request) theme() string {
	return Themes()[max(0, slices.Index(Themes(), r.Cookie(themeCookie)))]
}

func setPreferences(r *Request) error {
	if theme := r.PostForm("theme"); slices.Contains(Themes(), theme) {
		r.SetCookie(themeCookie, theme, PreferenceLifetime)
	}
	if id := r.PostForm("locale"); id != "" {
		r.SetCookie(localeCookie, phrase.Locale(id, ""), PreferenceLifetime)
	}
	return r.Redirect(r.PostForm("next"))
}
