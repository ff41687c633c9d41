package kit

import (
	"crypto/rand"
	"html"
	"net/http"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/form"
)

const (
	// A form carries its stamp in stampField, and a script sends stampHeader.
	stampField  = "form_stamp"
	stampHeader = "Duipai-Stamp"
	// baseField holds a form.Base. baseHeader gives a script the next one, for a form that stays on its page.
	baseField  = "form_base"
	baseHeader = "Duipai-Base"
)

// stamp says to whom a page was shown, and tells one use of it from the next. It is written USER.KEY.
// It grants nothing, so it needs no signature.
type stamp struct {
	present bool
	// user is an ID, and "0" for a visitor.
	user, key string
}

func parseStamp(text string) stamp {
	user, key, _ := strings.Cut(text, ".")
	return stamp{present: text != "", user: user, key: key}
}

func stampedUser(viewer access.Viewer) string { return strconv.FormatInt(viewer.ID, 10) }

// refuse returns the reason why the viewer may not send what bears this stamp, or nil.
func (s stamp) refuse(route postRoute, viewer access.Viewer) *refusal.Error {
	switch {
	case !s.present || route.is(ForAnyone) || s.user == stampedUser(viewer):
		return nil
	case !viewer.SignedIn() && route.is(EvenSignedOut):
		return nil
	case !viewer.SignedIn():
		return refusal.New(refusal.Unauthenticated,
			"you are no longer signed in, so nothing was done", "你的登录已失效，因此没有执行任何操作")
	case s.user == stampedUser(access.Viewer{}):
		return refusal.New(refusal.Conflict,
			"nothing was done: this page was opened before %s signed in. Open it again to go on as that user",
			"没有执行任何操作：本页面是在 %s 登录之前打开的。请重新打开页面，以该用户的身份继续", viewer.Name)
	}
	return refusal.New(refusal.Conflict,
		"nothing was done: this page belongs to another account, and the browser is now signed in as %s. "+
			"What you typed is kept; sign in as before in another tab, and send it again",
		"没有执行任何操作：本页面属于另一个账号，而浏览器现在登录的是 %s。你输入的内容已保留；请在另一个标签页登录原来的账号，再重新发送",
		viewer.Name)
}

func (r *Request) stampInBody() string {
	if authoring.IsUploadRoute(r.FullPath()) {
		return r.peekAtUpload(1).Get(stampField)
	}
	return r.PostForm(stampField)
}

// stampForms writes the hidden fields into every form that posts, so that no template can forget them.
func (r *Request) stampForms(page string) (string, error) {
	var stamped strings.Builder
	copied := 0
	for found := range form.In(page) {
		hidden, err := r.hiddenFields(found)
		if err != nil {
			return "", err
		}
		if copied == 0 {
			stamped.Grow(len(page) + 4*len(hidden))
		}
		stamped.WriteString(page[copied:found.Inside])
		stamped.WriteString(hidden)
		copied = found.Inside
	}
	if copied == 0 {
		return page, nil
	}
	stamped.WriteString(page[copied:])
	return stamped.String(), nil
}

func (r *Request) hiddenFields(found form.Form) (string, error) {
	route := r.router.posts.find(found.Path)
	if route.is(Repeatable) {
		return hiddenField(stampField, stampedUser(r.Viewer)), nil
	}
	if r.pageKey == "" {
		r.pageKey = rand.Text()
	}
	hidden := hiddenField(stampField, stampedUser(r.Viewer)+"."+r.pageKey)
	if !route.edits {
		return hidden, nil
	}
	// A refused form shows what was typed, which must not pass for what is stored.
	if r.refused && r.Request.Method == http.MethodPost && found.Path == r.Request.URL.Path {
		return hidden + hiddenField(baseField, r.PostForm(baseField)), nil
	}
	fields, err := found.Fields()
	if err != nil || len(fields) == 0 {
		return hidden, err
	}
	return hidden + hiddenField(baseField, form.BaseOf(found.ID, fields).String()), nil
}

// hiddenField turns autocomplete off, since Firefox would bring back an old value after a reload.
func hiddenField(name, value string) string {
	return `<input type="hidden" name="` + name + `" value="` + html.EscapeString(value) + `" autocomplete="off">`
}
