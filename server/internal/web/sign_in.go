package web

import (
	"context"
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// credentialsView is the form that signs in, registers or makes the first admin.
type credentialsView struct {
	// Purpose is "signin", "register" or "setup".
	Purpose              string
	Action, Next         string
	Name                 string
	MaxName, MinPassword int
	Refused              *refusal.Error
}

func (r *request) credentials(purpose string) credentialsView {
	view := credentialsView{
		Purpose: purpose, Next: localPath(r.Query("next")), Name: r.PostForm("name"),
		MaxName: account.MaxNameLength, MinPassword: account.MinPasswordLength,
	}
	view.Action = "/" + purpose + "?next=" + url.QueryEscape(view.Next)
	if purpose == "setup" {
		view.Action, view.Next = "/setup?token="+url.QueryEscape(r.Query("token")), "/admin"
	}
	return view
}

func (p *pages) showSignIn(r *request) error   { return r.askCredentials("signin") }
func (p *pages) showRegister(r *request) error { return r.askCredentials("register") }

func (r *request) askCredentials(purpose string) error {
	view := r.credentials(purpose)
	if r.viewer.SignedIn() {
		return r.redirect(view.Next)
	}
	return r.show("credentials", view)
}

func (p *pages) showSetup(r *request) error {
	if err := p.Accounts.CheckSetup(r.ctx(), r.Query("token")); err != nil {
		return err
	}
	return r.show("credentials", r.credentials("setup"))
}

func (p *pages) signIn(r *request) error   { return p.enter(r, "signin", p.Accounts.SignIn) }
func (p *pages) register(r *request) error { return p.enter(r, "register", p.Accounts.Register) }

func (p *pages) setUp(r *request) error {
	return p.enter(r, "setup", func(ctx context.Context, name, password string) (account.Session, error) {
		return p.Accounts.Setup(ctx, r.Query("token"), name, password)
	})
}

func (p *pages) enter(r *request, purpose string, open func(ctx context.Context, name, password string) (account.Session, error)) error {
	view := r.credentials(purpose)
	session, err := open(r.ctx(), view.Name, r.PostForm("password"))
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			view.Refused = refused
			return page{template: "credentials", view: view, address: view.Action}, nil
		})
	}
	// The browser is about to forget its old session, which should not live on unseen.
	if r.viewer.SignedIn() {
		if err := p.Accounts.SignOut(r.ctx(), r.cookie(sessionCookie)); err != nil {
			return err
		}
	}
	r.startSession(session)
	return r.redirect(view.Next)
}

func (p *pages) signOut(r *request) error {
	if err := p.Accounts.SignOut(r.ctx(), r.cookie(sessionCookie)); err != nil {
		return err
	}
	r.clearCookie(sessionCookie)
	return r.redirect("/")
}
