package web

import (
	"net/http"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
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

func (p *pages) settingsPage(r *request, view settingsView) (page, error) {
	var err error
	view.Name, view.MinPassword = r.viewer.Name, account.MinPasswordLength
	if view.Ways, err = p.Accounts.WaysOf(r.ctx(), r.viewer); err != nil {
		return page{}, err
	}
	view.Tokens, err = p.Accounts.Tokens(r.ctx(), r.viewer)
	return page{template: "settings", view: view, address: settingsPath}, err
}

func (p *pages) sendSettings(r *request, secret string) error {
	settings, err := p.settingsPage(r, settingsView{Secret: secret})
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, settings)
}

func (p *pages) showSettings(r *request) error { return p.sendSettings(r, "") }

func (p *pages) changePassword(r *request) error {
	err := p.Accounts.ChangePassword(r.ctx(), r.viewer, r.PostForm("current_password"), r.PostForm("password"), r.cookie(sessionCookie))
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			return p.settingsPage(r, settingsView{PasswordRefused: refused})
		})
	}
	return r.done(settingsPath, "done.password", 0)
}

// makeToken answers with the page itself: a redirect would have to carry the secret.
func (p *pages) makeToken(r *request) error {
	label := r.PostForm("label")
	_, secret, err := p.Accounts.MakeToken(r.ctx(), r.viewer, label)
	if err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			return p.settingsPage(r, settingsView{Label: label, TokenRefused: refused})
		})
	}
	return p.sendSettings(r, secret)
}

func (p *pages) revokeToken(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	if err := p.Accounts.RevokeToken(r.ctx(), r.viewer, id); err != nil {
		return err
	}
	return r.done(settingsPath, "done.token_revoked", 0)
}
