package api

import (
	"net/http"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

func (h handlers) accountRoutes() []route {
	return []route{
		get("/users", admin, "Find users: an exact name first, then the newest", h.findUsers).paged().
			withText("q", "Words to search for.").
			withText("only", "Only teacher, admin or disabled accounts."),
		send(post, "/users", admin, "Make an account, also while registration is closed", http.StatusCreated, h.createUser),
		send(http.MethodPatch, "/users/{user}", admin, "Change a user's role, or disable or enable them", http.StatusOK, h.changeUser),
		send(post, "/users/{user}/password", admin, "Reset a password, and sign the user out everywhere", http.StatusOK, h.resetUserPassword),

		get("/settings/site", anyone, "The site's name, time zone, registration and contact", h.siteSettings),
		send(http.MethodPatch, "/settings/site", admin, "Change any of those", http.StatusOK, h.changeSiteSettings),
		get("/settings/oidc", admin, "The OpenID Connect provider, without its secret", h.signInProvider),
		send(put, "/settings/oidc", admin, "Set the provider, which must answer", http.StatusOK, h.setSignInProvider),
		act(remove, "/settings/oidc", admin, "Turn sign-in through the provider off", http.StatusNoContent, h.removeSignInProvider),
	}
}

func (h handlers) findUsers(c *call) (list[account.User], error) {
	page, err := h.Accounts.Find(c.ctx(), c.viewer, c.Query("q"), c.Query("only"), c.page)
	return listOf(page, asItIs), err
}

type newAccountReply struct {
	account.User
	newPasswordReply
}

func (h handlers) createUser(c *call, body account.Request) (newAccountReply, error) {
	made, password, err := h.Accounts.Create(c.ctx(), c.viewer, body)
	if refused, ok := refusal.As(err); ok && refused.Field == "name" {
		err = refused.At("user")
	}
	return newAccountReply{made, newPasswordReply{password}}, err
}

func (h handlers) changeUser(c *call, body account.Change) (account.User, error) {
	named, err := h.Accounts.Named(c.ctx(), c.Param("user"))
	if err != nil {
		return account.User{}, err
	}
	return h.Accounts.Change(c.ctx(), c.viewer, named.ID, body)
}

type newPasswordReply struct {
	Password string `json:"password"`
}

func (h handlers) resetUserPassword(c *call, body account.Reset) (newPasswordReply, error) {
	named, err := h.Accounts.Named(c.ctx(), c.Param("user"))
	if err != nil {
		return newPasswordReply{}, err
	}
	password, err := h.Accounts.Reset(c.ctx(), c.viewer, named.ID, body)
	return newPasswordReply{password}, err
}

func (h handlers) siteSettings(c *call) (setting.Site, error) { return h.Settings.Site(c.ctx()) }

func (h handlers) changeSiteSettings(c *call, body setting.SiteChange) (setting.Site, error) {
	return h.Settings.ChangeSite(c.ctx(), c.viewer, body)
}

type providerReply struct {
	setting.Provider
	HasSecret bool `json:"has_secret"`
}

func describeProvider(p setting.Provider, err error) (providerReply, error) {
	return providerReply{p, p.HasSecret}, err
}

func (h handlers) signInProvider(c *call) (providerReply, error) {
	return describeProvider(h.Settings.Provider(c.ctx()))
}

func (h handlers) setSignInProvider(c *call, body setting.ProviderRequest) (providerReply, error) {
	return describeProvider(h.Settings.SetProvider(c.ctx(), c.viewer, body))
}

func (h handlers) removeSignInProvider(c *call) (nothing, error) {
	return nothing{}, h.Settings.RemoveProvider(c.ctx(), c.viewer)
}
