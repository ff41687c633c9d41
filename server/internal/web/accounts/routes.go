// Package accounts serves signing in, a user's own settings, and the admin's pages for users and for the site.
package accounts

import (
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/web/form"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// Pages holds the rules that the handlers call.
type Pages struct {
	Accounts *account.Service
	Settings *setting.Service
}

// Mount adds the routes.
func (p *Pages) Mount(on *kit.Router) {
	on.Get("/signin", p.showSignIn)
	on.Post("/signin", p.signIn, kit.ForAnyone, kit.Repeatable)
	on.Get("/register", p.showRegister)
	on.Post("/register", p.register, kit.ForAnyone)
	on.Get("/setup", p.showSetup)
	on.Post("/setup", p.setUp, kit.ForAnyone)
	on.Post("/signout", p.signOut, kit.EvenSignedOut, kit.Repeatable)
	on.Get("/settings", p.showSettings)
	on.Post("/settings/password", p.changePassword)
	on.Post("/settings/tokens", p.makeToken)
	on.Post("/settings/tokens/:id/revoke", kit.WithID(p.revokeToken))

	on.Get("/signin/oidc", p.signInThroughProvider)
	on.Get(setting.CallbackPath, p.arriveFromProvider)
	on.Get(newcomerPath, p.showNewcomer)
	on.Post(newcomerPath, p.admitNewcomer, kit.ForAnyone)
	on.Post("/settings/link", p.linkProvider, kit.Repeatable)
	on.Post("/settings/unlink", p.unlinkProvider)

	on.Get("/admin/users", p.listUsers)
	on.Get(newUserPath, p.showNewUser)
	on.Post(newUserPath, kit.WithForm(p.createUser))
	on.Get("/admin/users/:id", kit.WithID(p.showManagedUser))
	on.Edit("/admin/users/:id", kit.WithID(p.changeUser), kit.WithID(p.showManagedUser))
	on.Post("/admin/users/:id/password", kit.WithID(p.resetUserPassword))
	on.Get(siteSettingsPath, p.showSiteSettings)
	on.Edit(siteSettingsPath, p.changeSiteSettings, p.showSiteSettings)
	on.Edit("/admin/site/oidc", kit.WithForm(p.setSignInProvider), p.showSiteSettings,
		form.Link{Lead: "issuer", Followers: []string{"client_id", "client_secret"}})
	on.Post("/admin/site/oidc/remove", p.removeSignInProvider)
}
