package kit

import (
	"maps"
	"net/http"
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/web/form"
)

// merging makes save change only what the user changed. See Router.Edit.
func (on *Router) merging(save, show Handler, links []form.Link) Handler {
	return func(r *Request) error {
		if r.PostForm(baseField) == "" {
			return save(r)
		}
		base, err := form.ParseBase(r.PostForm(baseField))
		if err != nil {
			return Unreadable(err)
		}
		// Another form must not be saved between reading what is stored and writing it back.
		release, err := on.turns.take(r.Ctx(), r.Request.URL.Path)
		if err != nil {
			return err
		}
		defer release()

		stored, err := r.storedFields(show, base.ID)
		if err != nil {
			return err
		}
		typed := maps.Clone(r.Request.PostForm)
		merged, conflicts := base.Merge(stored, typed, links)
		if len(conflicts) > 0 {
			return r.showConflicts(conflicts, base.Overruling(conflicts))
		}
		// Gin holds this very map.
		clear(r.Request.PostForm)
		maps.Copy(r.Request.PostForm, merged)
		// If save refuses and shows the form again, it shows the merged fields.
		r.Request.PostForm.Set(baseField, form.BaseOf(base.ID, stored).String())
		reply, accepted := r.answer(save)
		if r.WantsFragment() {
			r.sendNextBase(show, base, form.Save{Typed: typed, Before: stored, Whole: accepted})
		}
		reply.sendTo(r.Writer, reply.body.Bytes())
		return nil
	}
}

// sendNextBase is for a form that stays on its page, as it does after a refusal or when its user goes on typing.
func (r *Request) sendNextBase(show Handler, base form.Base, save form.Save) {
	var err error
	save.After, err = r.storedFields(show, base.ID)
	// The save may have taken away the right to see the form.
	if err == nil {
		r.Header(baseHeader, base.After(save).String())
	}
}

// storedFields returns what the posted form would hold if it were opened now, or nothing if it is no longer offered.
func (r *Request) storedFields(show Handler, id string) ([]form.Field, error) {
	opening := *r
	opening.Context = r.Copy()
	opening.Request = r.Request.Clone(r.Ctx())
	// What was typed must not show as stored. It stays in Form, for a page that must know which form is meant.
	opening.Request.Method, opening.Request.PostForm = http.MethodGet, url.Values{}
	opening.Request.Header.Del(fragmentHeader)
	opening.unstamped = true
	page, err := opening.hold(show)
	if err != nil {
		return nil, err
	}
	for found := range form.In(page.body.String()) {
		if found.Path == r.Request.URL.Path && found.ID == id {
			return found.Fields()
		}
	}
	return nil, nil
}
