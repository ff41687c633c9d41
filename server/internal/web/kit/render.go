package kit

import (
	"html/template"
	"net/http"
	"strings"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

// Page is a view with the template that shows it. The template of the same name with ".title" added gives its title.
type Page struct {
	Template string
	View     any
	// Address is where the page can be opened again, if that is not the request's own.
	Address string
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
	Locale      *Locale
	Theme       string
	Themes      []string
	Notice      string
	// AddedTo are the classes of which the viewer has yet to learn.
	AddedTo []classroom.Class
}

// Execute renders what goes to the browser, with a stamp in each form.
func (r *Request) Execute(name string, view any) (template.HTML, error) {
	html, err := r.Locale.Execute(name, view)
	if err != nil || r.unstamped {
		return html, err
	}
	stamped, err := r.stampForms(string(html))
	return template.HTML(stamped), err //nolint:gosec // It adds only fields that it has escaped.
}

// Send answers with a template alone, without the frame of a page.
func (r *Request) Send(status int, name string, view any) error {
	r.refused = status >= http.StatusBadRequest
	html, err := r.Execute(name, view)
	if err != nil {
		return err
	}
	r.Data(status, "text/html; charset=utf-8", []byte(html))
	return nil
}

// Fragment answers a script with a part of a page.
func (r *Request) Fragment(name string, view any) error { return r.Send(http.StatusOK, name, view) }

// Show answers with a whole page.
func (r *Request) Show(name string, view any) error {
	return r.SendPage(http.StatusOK, Page{Template: name, View: view})
}

// ShowPage takes the results of a page's builder as they come.
func (r *Request) ShowPage(p Page, err error) error {
	if err != nil {
		return err
	}
	return r.SendPage(http.StatusOK, p)
}

// ShowOrSend answers a script with a part, and anyone else with the page around it.
func (r *Request) ShowOrSend(page, part string, view any) error {
	if r.WantsFragment() {
		return r.Fragment(part, view)
	}
	return r.Show(page, view)
}

// SendPage answers with a page inside its frame.
func (r *Request) SendPage(status int, p Page) error {
	around := frame{
		Page: p.Template, Here: p.Address, Viewer: r.Viewer, Locale: r.Locale, Theme: r.theme(), Themes: Themes(),
		Notice: r.takeNotice(),
	}
	if around.Here == "" {
		around.Here = r.Here()
	}
	around.Section, _, _ = strings.Cut(strings.TrimPrefix(r.Request.URL.Path, "/"), "/")
	around.AfterSignIn = around.Here
	if view, ok := p.View.(interface{ AfterSignIn() string }); ok {
		around.AfterSignIn = view.AfterSignIn()
	}
	var err error
	// The page that tells of a failed database must do without the site's name.
	failing := status >= http.StatusInternalServerError
	around.Site, err = r.router.Settings.Site(r.Ctx())
	if err != nil && !failing {
		return err
	}
	around.AddedTo, err = r.router.Courses.News(r.Ctx(), r.Viewer)
	if err != nil && !failing {
		return err
	}
	if around.Title, err = r.Locale.Execute(p.Template+".title", p.View); err != nil {
		return err
	}
	if around.Content, err = r.Locale.Execute(p.Template, p.View); err != nil {
		return err
	}
	return r.Send(status, "layout", around)
}

// Redirect ends a form that was accepted. A script is told where to go, since fetch would follow a redirect unseen.
func (r *Request) Redirect(target string) error {
	// Not http.Redirect: it cleans the path, which could make a harmless one start with two slashes.
	r.Header("Location", LocalPath(target))
	if r.WantsFragment() {
		r.Status(http.StatusNoContent)
	} else {
		r.Status(http.StatusSeeOther)
	}
	return nil
}

// Done is Redirect with a notice for the next page.
func (r *Request) Done(target, notice string, count int64) error {
	r.leaveNotice(notice, count)
	return r.Redirect(target)
}

// CompressedFragment is for a large part that has no form, and so no stamp for compression to give away.
func (r *Request) CompressedFragment(name string, view any) error {
	html, err := r.Locale.Execute(name, view)
	if err != nil {
		return err
	}
	body := []byte(html)
	if acceptsGzip(r.GetHeader("Accept-Encoding")) {
		r.Header("Content-Encoding", "gzip")
		body = compress(body)
	}
	r.Data(http.StatusOK, "text/html; charset=utf-8", body)
	return nil
}
