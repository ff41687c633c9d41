package web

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
}
