package accounts

import (
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

const settingsPath = "/settings"

type settingsView struct {
	account.Ways
	Name        string
	MinPassword int
	Tokens      []account.Token
	// Secret is that of the token just made.
	Secret                                     string
	Label                                      string
	PasswordRefused, TokenRefused, LinkRefused *refusal.Error
}

func (p *Pages) settingsPage(r *kit.Request, view settingsView) (kit.Page, error) {
	var err error
	view.Name, view.MinPassword = r.Viewer.Name, account.MinPasswordLength
	if view.Ways, err = p.Accounts.WaysOf(r.Ctx(), r.Viewer); err != nil {
		return kit.Page{}, err
	}
	view.Tokens, err = p.Accounts.Tokens(r.Ctx(), r.Viewer)
	return kit.Page{Template: "settings", View: view, Address: settingsPath}, err
}

func (p *Pages) showSettings(r *kit.Request) error {
	return r.ShowPage(p.settingsPage(r, settingsView{}))
}

func (p *Pages) changePassword(r *kit.Request) error {
	err := p.Accounts.ChangePassword(r.Ctx(), r.Viewer, r.PostForm("current_password"), r.PostForm("password"),
		r.Cookie(kit.SessionCookie))
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			return p.settingsPage(r, settingsView{PasswordRefused: refused})
		})
	}
	return r.Done(settingsPath, "done.password", 0)
}

// makeToken answers with the page itself: a redirect would have to carry the secret.
func (p *Pages) makeToken(r *kit.Request) error {
	label := r.PostForm("label")
	_, secret, err := p.Accounts.MakeToken(r.Ctx(), r.Viewer, label)
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			return p.settingsPage(r, settingsView{Label: label, TokenRefused: refused})
		})
	}
	return r.ShowPage(p.settingsPage(r, settingsView{Secret: secret}))
}

func (p *Pages) revokeToken(r *kit.Request, id int64) error {
	if err := p.Accounts.RevokeToken(r.Ctx(), r.Viewer, id); err != nil {
		return err
	}
	return r.Done(settingsPath, "done.token_revoked", 0)
}
