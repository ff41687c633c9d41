package web

import (
	"html/template"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

// page is a view with the template that shows it. The template of the same name with ".title" added gives its title.
type page struct {
	template string
	view     any
	// address is where the page can be opened again, if that is not the request's own.
	address string
}

// frame is the view of all that surrounds a page.
type frame struct {
	Title, Content template.HTML
	// Page is the template's name, and Section the first part of the address.
	Page, Section string
	Here          string
	// AfterSignIn is where the links to sign in and register lead back to.
	AfterSignIn string
	Viewer      access.Viewer
	Site        setting.Site
	Locale      *locale
	Theme       string
	Themes      []string
	Notice      string
	// AddedTo are the classes of which the viewer has yet to learn.
	AddedTo []classroom.Class
}

// execute renders what goes to the browser, with a stamp in each form.
func (r *request) execute(name string, view any) (template.HTML, error) {
	html, err := r.locale.execute(name, view)
	if err != nil || r.unstamped {
		return html, err
	}
	stamped, err := r.stampForms(string(html))
	return template.HTML(stamped), err //nolint:gosec // It adds only fields that it has escaped.
}

func (r *request) send(status int, name string, view any) error {
	r.refused = status >= http.StatusBadRequest
	html, err := r.execute(name, view)
	if err == nil {
		r.Data(status, "text/html; charset=utf-8", []byte(html))
	}
	return err
}

func (r *request) fragment(name string, view any) error { return r.send(http.StatusOK, name, view) }

func (r *request) show(name string, view any) error {
	return r.sendPage(http.StatusOK, page{template: name, view: view})
}

// showOrSend answers a script with a part, and anyone else with the page around it.
func (r *request) showOrSend(page, part string, view any) error {
	if r.wantsFragment() {
		return r.fragment(part, view)
	}
	return r.show(page, view)
}

func (r *request) sendPage(status int, p page) error {
	around := frame{
		Page: p.template, Here: p.address, Viewer: r.viewer, Locale: r.locale, Theme: r.theme(), Themes: themes(), Notice: r.takeNotice(),
	}
	if around.Here == "" {
		around.Here = r.here()
	}
	around.Section, _, _ = strings.Cut(strings.TrimPrefix(r.Request.URL.Path, "/"), "/")
	around.AfterSignIn = around.Here
	if credentials, ok := p.view.(credentialsView); ok {
		around.AfterSignIn = credentials.Next
	}
	var err error
	// The page that tells of a failed database must do without the site's name.
	if around.Site, err = r.settings.Site(r.ctx()); err != nil && status < http.StatusInternalServerError {
		return err
	}
	if around.AddedTo, err = r.courses.News(r.ctx(), r.viewer); err != nil && status < http.StatusInternalServerError {
		return err
	}
	if around.Title, err = r.locale.execute(p.template+".title", p.view); err != nil {
		return err
	}
	if around.Content, err = r.locale.execute(p.template, p.view); err != nil {
		return err
	}
	return r.send(status, "layout", around)
}

// redirect ends a form that was accepted. A script is told where to go, since fetch would follow a redirect unseen.
func (r *request) redirect(target string) error {
	// Not http.Redirect: it cleans the path, which could make a harmless one start with two slashes.
	r.Header("Location", localPath(target))
	if r.wantsFragment() {
		r.Status(http.StatusNoContent)
	} else {
		r.Status(http.StatusSeeOther)
	}
	return nil
}

// done is redirect with a notice for the next page.
func (r *request) done(target, notice string, count int64) error {
	r.leaveNotice(notice, count)
	return r.redirect(target)
}

// refuseForm shows a form again with the reason for which err refused it. A
// script needs only the reason, since its form is still on the page. A nil err is returned as it is.
func (r *request) refuseForm(err error, again func(*refusal.Error) (page, error)) error {
	refused, ok := refusal.As(err)
	if !ok || r.wantsFragment() {
		return err
	}
	form, err := again(refused)
	if err != nil {
		return err
	}
	r.setRetryAfter(refused)
	return r.sendPage(refused.Status(), form)
}

func (r *request) setRetryAfter(refused *refusal.Error) {
	if refused.RetryAfter > 0 {
		r.Header("Retry-After", strconv.Itoa(int(refused.RetryAfter.Seconds())))
	}
}

type errorView struct {
	Status  int
	Refused *refusal.Error
	// SignIn is set when signing in is the way out.
	SignIn string
}

func (r *request) fail(err error) {
	if r.ctx().Err() != nil {
		// Nobody is waiting for the reply, or the server is stopping.
		r.Status(http.StatusServiceUnavailable)
		return
	}
	refused, ok := refusal.As(err)
	if !ok {
		_ = r.Error(err)
		refused = refusal.OfFailure(err)
	}
	if r.Writer.Written() {
		return
	}
	r.setRetryAfter(refused)
	view := errorView{Status: refused.Status(), Refused: refused}
	if refused.Kind == refusal.Unauthenticated {
		view.SignIn = "/signin?next=" + url.QueryEscape(r.here())
	}
	switch {
	case r.wantsFragment():
		err = r.send(view.Status, "error-fragment", view)
	case view.SignIn != "":
		err = r.redirect(view.SignIn)
	default:
		err = r.sendPage(view.Status, page{template: "error", view: view})
	}
	if err != nil {
		_ = r.AbortWithError(http.StatusInternalServerError, err)
	}
}
