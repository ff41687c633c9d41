package web

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/server/internal/account"
)

const (
	sessionCookie = "duipai_session"
	// browserCookie outlasts a session, and shows that this browser has signed in before.
	browserCookie = "duipai_browser"
	localeCookie  = "duipai_locale"
	themeCookie   = "duipai_theme"
	// ticketCookie holds a sign-in through the provider that is under way.
	ticketCookie = "duipai_ticket"
	noticeCookie = "duipai_notice"

	preferenceLifetime = 365 * 24 * time.Hour
	noticeLifetime     = time.Minute
)

func (r *request) cookie(name string) string {
	text, _ := r.Cookie(name)
	return text
}

func (r *request) setCookie(name, text string, lifetime time.Duration) {
	http.SetCookie(r.Writer, &http.Cookie{ //nolint:gosec // Secure would lock out a classroom that uses plain HTTP.
		Name: name, Value: text, Path: "/", MaxAge: int(lifetime.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: r.isSecure(),
	})
}

// isSecure needs no trusted proxy: one who forges the header only loses their own cookie.
func (r *request) isSecure() bool {
	return r.Request.TLS != nil || r.GetHeader("X-Forwarded-Proto") == "https"
}

func (r *request) clearCookie(name string) { r.setCookie(name, "", -time.Second) }

func (r *request) startSession(session account.Session) {
	r.openedSession = session.Secret
	r.setCookie(sessionCookie, session.Secret, session.Lifetime)
}

// leaveNotice has the next page say what was done. The cookie holds the name of
// a message and a count, never text, so that nobody else can put words there.
func (r *request) leaveNotice(message string, count int64) {
	r.setCookie(noticeCookie, message+":"+strconv.FormatInt(count, 10), noticeLifetime)
}

func (r *request) takeNotice() string {
	message, digits, found := strings.Cut(r.cookie(noticeCookie), ":")
	if !found {
		return ""
	}
	r.clearCookie(noticeCookie)
	count, err := strconv.Atoi(digits)
	if err != nil || !strings.HasPrefix(message, "done.") {
		return ""
	}
	text, _ := r.locale.translate(message, "Count", count)
	return text
}

func themes() []string { return []string{"system", "light", "dark"} }

func (r *request) theme() string {
	return themes()[max(0, slices.Index(themes(), r.cookie(themeCookie)))]
}

func (p *pages) setPreferences(r *request) error {
	if theme := r.PostForm("theme"); slices.Contains(themes(), theme) {
		r.setCookie(themeCookie, theme, preferenceLifetime)
	}
	if id := r.PostForm("locale"); id != "" {
		r.setCookie(localeCookie, chooseLocale(p.locales, id, "").ID, preferenceLifetime)
	}
	return r.redirect(r.PostForm("next"))
}
