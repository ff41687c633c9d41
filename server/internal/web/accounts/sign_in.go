package accounts

import (
	"context"
	"net/url"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// browserCookie outlasts a session, and shows that this browser has signed in before.
const browserCookie = "duipai_browser"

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

// AfterSignIn keeps the links around the form leading where the form does.
func (v credentialsView) AfterSignIn() string { return v.Next }

func (p *Pages) credentials(r *kit.Request, purpose string) (credentialsView, error) {
	site, err := p.Settings.Site(r.Ctx())
	if err != nil {
		return credentialsView{}, err
	}
	provider, err := p.Settings.Provider(r.Ctx())
	view := credentialsView{
		Purpose: purpose, Next: kit.LocalPath(r.Query("next")), Name: r.PostForm("name"),
		MaxName: account.MaxNameLength, MinPassword: account.MinPasswordLength, Provider: provider.Name,
		RegistrationOpen: site.RegistrationOpen,
		Contact:          site.Contact,
	}
	view.Action = "/" + purpose + "?next=" + url.QueryEscape(view.Next)
	if purpose == "setup" {
		view.Action, view.Next = "/setup?token="+url.QueryEscape(r.Query("token")), "/admin"
	}
	return view, err
}

func (p *Pages) showSignIn(r *kit.Request) error   { return p.askCredentials(r, "signin") }
func (p *Pages) showRegister(r *kit.Request) error { return p.askCredentials(r, "register") }

func (p *Pages) askCredentials(r *kit.Request, purpose string) error {
	view, err := p.credentials(r, purpose)
	if err != nil {
		return err
	}
	if r.Viewer.SignedIn() {
		return r.Redirect(view.Next)
	}
	return r.Show("credentials", view)
}

func (p *Pages) showSetup(r *kit.Request) error {
	if err := p.Accounts.CheckSetup(r.Ctx(), r.Query("token")); err != nil {
		return err
	}
	view, err := p.credentials(r, "setup")
	if err != nil {
		return err
	}
	return r.Show("credentials", view)
}

func (p *Pages) signIn(r *kit.Request) error {
	return p.enter(r, "signin", func(ctx context.Context, name, password string) (account.Session, error) {
		return p.Accounts.SignIn(ctx, name, password, r.Cookie(browserCookie))
	})
}

func (p *Pages) register(r *kit.Request) error { return p.enter(r, "register", p.Accounts.Register) }

func (p *Pages) setUp(r *kit.Request) error {
	return p.enter(r, "setup", func(ctx context.Context, name, password string) (account.Session, error) {
		return p.Accounts.Setup(ctx, r.Query("token"), name, password)
	})
}

// opener is a rule that starts a session.
type opener func(ctx context.Context, name, password string) (account.Session, error)

func (p *Pages) enter(r *kit.Request, purpose string, open opener) error {
	view, err := p.credentials(r, purpose)
	if err != nil {
		return err
	}
	session, err := open(r.Ctx(), view.Name, r.PostForm("password"))
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			view.Refused = refused
			return kit.Page{Template: "credentials", View: view, Address: view.Action}, nil
		})
	}
	return p.admit(r, session, view.Next)
}

func (p *Pages) admit(r *kit.Request, session account.Session, next string) error {
	// The browser is about to forget its old session, which should not live on unseen.
	if r.Viewer.SignedIn() {
		if err := p.endSession(r); err != nil {
			return err
		}
	}
	r.StartSession(session)
	if err := p.rememberBrowser(r, session.User); err != nil {
		return err
	}
	return r.Redirect(next)
}

func (p *Pages) rememberBrowser(r *kit.Request, user access.Viewer) error {
	secret, err := p.Accounts.RememberBrowser(r.Ctx(), user, r.Cookie(browserCookie))
	if err != nil {
		return err
	}
	r.SetCookie(browserCookie, secret, kit.PreferenceLifetime)
	return nil
}

func (p *Pages) endSession(r *kit.Request) error {
	r.ForgetReplies()
	return p.Accounts.SignOut(r.Ctx(), r.Cookie(kit.SessionCookie))
}

func (p *Pages) signOut(r *kit.Request) error {
	// The session may be older than the browser's cookie, or have outlasted its record.
	if r.Viewer.SignedIn() {
		if err := p.rememberBrowser(r, r.Viewer); err != nil {
			return err
		}
	}
	if err := p.endSession(r); err != nil {
		return err
	}
	r.ClearCookie(kit.SessionCookie)
	return r.Redirect("/")
}
