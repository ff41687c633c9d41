package web

import (
	"cmp"
	"context"
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/access"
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
	// Provider names the site's sign-in provider, if it has one.
	Provider         string
	RegistrationOpen bool
	// Contact is whom to ask for a new password, if the site names anyone.
	Contact string
	Refused *refusal.Error
}

func (p *pages) credentials(r *request, purpose string) (credentialsView, error) {
	site, siteErr := p.Settings.Site(r.ctx())
	provider, err := p.Settings.Provider(r.ctx())
	view := credentialsView{
		Purpose: purpose, Next: localPath(r.Query("next")), Name: r.PostForm("name"),
		MaxName: account.MaxNameLength, MinPassword: account.MinPasswordLength, Provider: provider.Name, RegistrationOpen: site.RegistrationOpen,
		Contact: site.Contact,
	}
	view.Action = "/" + purpose + "?next=" + url.QueryEscape(view.Next)
	if purpose == "setup" {
		view.Action, view.Next = "/setup?token="+url.QueryEscape(r.Query("token")), "/admin"
	}
	return view, cmp.Or(siteErr, err)
}

func (p *pages) showSignIn(r *request) error   { return p.askCredentials(r, "signin") }
func (p *pages) showRegister(r *request) error { return p.askCredentials(r, "register") }

func (p *pages) askCredentials(r *request, purpose string) error {
	view, err := p.credentials(r, purpose)
	if err != nil {
		return err
	}
	if r.viewer.SignedIn() {
		return r.redirect(view.Next)
	}
	return r.show("credentials", view)
}

func (p *pages) showSetup(r *request) error {
	if err := p.Accounts.CheckSetup(r.ctx(), r.Query("token")); err != nil {
		return err
	}
	view, err := p.credentials(r, "setup")
	if err != nil {
		return err
	}
	return r.show("credentials", view)
}

func (p *pages) signIn(r *request) error {
	return p.enter(r, "signin", func(ctx context.Context, name, password string) (account.Session, error) {
		return p.Accounts.SignIn(ctx, name, password, r.cookie(browserCookie))
	})
}

func (p *pages) register(r *request) error { return p.enter(r, "register", p.Accounts.Register) }

func (p *pages) setUp(r *request) error {
	return p.enter(r, "setup", func(ctx context.Context, name, password string) (account.Session, error) {
		return p.Accounts.Setup(ctx, r.Query("token"), name, password)
	})
}

func (p *pages) enter(r *request, purpose string, open func(ctx context.Context, name, password string) (account.Session, error)) error {
	view, err := p.credentials(r, purpose)
	if err != nil {
		return err
	}
	session, err := open(r.ctx(), view.Name, r.PostForm("password"))
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			view.Refused = refused
			return page{template: "credentials", view: view, address: view.Action}, nil
		})
	}
	return p.admit(r, session, view.Next)
}

func (p *pages) admit(r *request, session account.Session, next string) error {
	// The browser is about to forget its old session, which should not live on unseen.
	if r.viewer.SignedIn() {
		if err := p.endSession(r); err != nil {
			return err
		}
	}
	r.startSession(session)
	if err := p.rememberBrowser(r, session.User); err != nil {
		return err
	}
	return r.redirect(next)
}

func (p *pages) rememberBrowser(r *request, user access.Viewer) error {
	secret, err := p.Accounts.RememberBrowser(r.ctx(), user, r.cookie(browserCookie))
	if err != nil {
		return err
	}
	r.setCookie(browserCookie, secret, preferenceLifetime)
	return nil
}

// endSession also drops the replies that were kept for it, which may hold passwords.
func (p *pages) endSession(r *request) error {
	session := r.cookie(sessionCookie)
	if session != "" {
		p.formReplies.forget(session)
		p.scriptReplies.forget(session)
	}
	return p.Accounts.SignOut(r.ctx(), session)
}

func (p *pages) signOut(r *request) error {
	// The session may be older than the browser's cookie, or have outlasted its record.
	if r.viewer.SignedIn() {
		if err := p.rememberBrowser(r, r.viewer); err != nil {
			return err
		}
	}
	if err := p.endSession(r); err != nil {
		return err
	}
	r.clearCookie(sessionCookie)
	return r.redirect("/")
}
