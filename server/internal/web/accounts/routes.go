package web

import (
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/web/form"
)

func (p *pages) accountRoutes(on router) {
	on.post("/preferences", p.setPreferences, forAnyone, repeatable)

	on.get("/signin", p.showSignIn)
	on.post("/signin", p.signIn, forAnyone, repeatable)
	on.get("/register", p.showRegister)
	on.post("/register", p.register, forAnyone)
	on.get("/setup", p.showSetup)
	on.post("/setup", p.setUp, forAnyone)
	on.post("/signout", p.signOut, evenSignedOut, repeatable)
	on.get("/settings", p.showSettings)
	on.post("/settings/password", p.changePassword)
	on.post("/settings/tokens", p.makeToken)
	on.post("/settings/tokens/:id/revoke", p.revokeToken)

	on.get("/signin/oidc", p.signInThroughProvider)
	on.get(setting.CallbackPath, p.arriveFromProvider)
	on.get(newcomerPath, p.showNewcomer)
	on.post(newcomerPath, p.admitNewcomer, forAnyone)
	on.post("/settings/link", p.linkProvider, repeatable)
	on.post("/settings/unlink", p.unlinkProvider)

	on.get("/admin/users", p.listUsers)
	on.get(newUserPath, p.showNewUser)
	on.post(newUserPath, p.createUser)
	on.get("/admin/users/:id", p.showManagedUser)
	on.edit("/admin/users/:id", p.changeUser, p.showManagedUser)
	on.post("/admin/users/:id/password", p.resetUserPassword)
	on.get(siteSettingsPath, p.showSiteSettings)
	on.edit(siteSettingsPath, p.changeSiteSettings, p.showSiteSettings)
	on.edit("/admin/site/oidc", p.setSignInProvider, p.showSiteSettings,
		form.Link{Lead: "issuer", Followers: []string{"client_id", "client_secret"}})
	on.post("/admin/site/oidc/remove", p.removeSignInProvider)
}
