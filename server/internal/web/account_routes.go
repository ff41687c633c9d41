package web

import "github.com/duipai-oj/duipai/server/internal/setting"

func (p *pages) accountRoutes(on router) {
	on.post("/preferences", p.setPreferences)

	on.get("/signin", p.showSignIn)
	on.post("/signin", p.signIn)
	on.get("/register", p.showRegister)
	on.post("/register", p.register)
	on.get("/setup", p.showSetup)
	on.post("/setup", p.setUp)
	on.post("/signout", p.signOut)
	on.get("/settings", p.showSettings)
	on.post("/settings/password", p.changePassword)
	on.post("/settings/tokens", p.makeToken)
	on.post("/settings/tokens/:id/revoke", p.revokeToken)

	on.get("/signin/oidc", p.signInThroughProvider)
	on.get(setting.CallbackPath, p.arriveFromProvider)
	on.get(newcomerPath, p.showNewcomer)
	on.post(newcomerPath, p.admitNewcomer)
	on.post("/settings/link", p.linkProvider)
	on.post("/settings/unlink", p.unlinkProvider)

	on.get("/admin/users", p.listUsers)
	on.get(newUserPath, p.showNewUser)
	on.post(newUserPath, p.createUser)
	on.get("/admin/users/:id", p.showManagedUser)
	on.post("/admin/users/:id", p.changeUser)
	on.post("/admin/users/:id/password", p.resetUserPassword)
	on.get(siteSettingsPath, p.showSiteSettings)
	on.post(siteSettingsPath, p.changeSiteSettings)
	on.post("/admin/site/oidc", p.setSignInProvider)
	on.post("/admin/site/oidc/remove", p.removeSignInProvider)
}
