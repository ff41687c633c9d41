package kit

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/form"
)

// unsentView gives back what was typed into a form that the browser has left, and that was not acted on.
type unsentView struct {
	Typed []typedText
	// Refused says that the form's user is no longer the one who is signed in.
	Refused *refusal.Error
	SignIn  string
	// Conflicts are stored fields. Sending Typed to Action again replaces them.
	Conflicts []form.Field
	Action    string
}

type typedText struct{ Name, Text string }

// typedTexts leaves out the secrets, which are never sent back.
func (r *Request) typedTexts() []typedText {
	var texts []typedText
	for _, name := range slices.Sorted(maps.Keys(r.Request.PostForm)) {
		secret := strings.Contains(name, "password") || strings.Contains(name, "secret")
		if secret || name == stampField || name == baseField {
			continue
		}
		for _, text := range r.Request.PostForm[name] {
			texts = append(texts, typedText{Name: name, Text: text})
		}
	}
	return texts
}

func (on *Router) refuseStranger(r *Request, route postRoute, sent stamp, refused *refusal.Error) error {
	if r.WantsFragment() {
		return refused
	}
	digest, err := r.digest(sent)
	if err != nil {
		return err
	}
	// Whoever reloads the last user's page on a shared computer gets nothing of it.
	if err := on.requireUnsent(r, digest); err != nil {
		return err
	}
	view := unsentView{Refused: refused}
	// No preview is noted as sent, so this may be such a reload.
	if !route.is(Repeatable) {
		view.Typed = r.typedTexts()
	}
	if !r.Viewer.SignedIn() {
		view.SignIn = r.signInAddress()
	}
	return r.SendPage(refused.Status(), Page{Template: "unsent", View: view})
}

// showConflicts refuses a save. With the base that has seen the conflicts, the next save goes through.
func (r *Request) showConflicts(conflicts []form.Field, seen form.Base) error {
	if r.WantsFragment() {
		r.Header(baseHeader, seen.String())
		return r.Send(http.StatusConflict, "conflicts", conflicts)
	}
	r.Request.PostForm.Set(baseField, seen.String())
	view := unsentView{Typed: r.typedTexts(), Conflicts: conflicts, Action: r.Request.URL.RequestURI()}
	return r.SendPage(http.StatusConflict, Page{Template: "unsent", View: view})
}
