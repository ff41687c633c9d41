package web_test

import (
	"net/http"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestAdminsManageUsers(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	script, meiScript := site.Admin("root"), site.Learner("Mei")
	site.Learner("Meilin")
	root, mei := enrol(t, site, "/signin", "root"), enrol(t, site, "/signin", "mei")
	mei.submit(sitetest.Sum, sitetest.RightSum)
	script.Get("/users?q=ＭＥＩ&limit=1").Has("items.0.user", "Mei").Has("next", "1")
	script.Get("/users?q=%25").Has("items.#", "0")
	page := root.get("/admin/users?q=mei").hides(">root</bdi></a>").find(`(/admin/users/\d+)`)

	root.post(page, "disabled", "true").leadsTo(page)
	mei.get("/settings").leadsTo("/signin?next=%2Fsettings")
	meiScript.Call("GET /me", nil).Is(http.StatusUnauthorized).Shows("disabled")
	mei.post("/signin", "name", "mei", "password", "not this one").hides("disabled")
	mei.post("/signin", "name", "mei", "password", sitetest.Password).is(http.StatusForbidden).shows("disabled")
	for _, board := range []string{"/leaderboard", "/leaderboard?period=week", "/problems/sum/leaderboard"} {
		script.Get(board).Has("total", "0")
	}
	script.Get("/users?only=disabled").Has("items.#", "1")

	root.post(page, "disabled", "false").leadsTo(page)
	mei.get("/settings").is(http.StatusSeeOther)
	meiScript.Get("/problems/sum/leaderboard").Has("own.rank", "1")
	meiScript.Get("/me").Has("rank", "1")

	mei = enrol(t, site, "/signin", "mei")
	root.post(page+"/password", "password", "short").is(http.StatusUnprocessableEntity)
	password := root.post(page+"/password", "revoke", "on").find(`id="secret">([^<]+)`)
	mei.get("/settings").is(http.StatusSeeOther)
	meiScript.Call("GET /me", nil).Is(http.StatusUnauthorized)
	mei.post("/signin", "name", "mei", "password", password).leadsTo("/problems")

	mei.get("/admin/problems").is(http.StatusForbidden)
	root.post(page, "role", "teacher").leadsTo(page)
	mei.get("/admin/problems").is(http.StatusOK)
	mei.post(page, "role", "admin").is(http.StatusForbidden)
	root.post(page, "role", "king").is(http.StatusUnprocessableEntity)
	script.Get("/audit").Has("items.#", "7").Hides(password).
		Shows("disabled the account Mei", "enabled the account Mei", "reset the password of Mei", "made Mei a teacher")
}

func TestAnAdminAddsUsersWhileRegistrationIsClosed(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root, script := admin(t, site), site.Admin("script")
	script.Call("PATCH /settings/site", sitetest.Fields{"registration_open": false}).Is(http.StatusOK)
	password := root.post("/admin/users/new", "name", " Mei ", "role", "teacher").is(http.StatusOK).find(`id="secret">([^<]+)`)
	root.post("/admin/users/new", "name", "MEI", "role", "admin").is(http.StatusConflict).shows(`value="MEI"`).shows(`value="admin" checked`)
	mei := visitor(t, site)
	mei.post("/signin", "name", "mei", "password", password).leadsTo("/problems")
	mei.get("/admin/problems").is(http.StatusOK)
	mei.post("/admin/users/new", "name", "friend", "role", "admin").is(http.StatusForbidden)

	script.Call("POST /users", sitetest.Fields{"user": "arun", "password": sitetest.Password}).Is(http.StatusCreated).Has("role", "learner")
	enrol(t, site, "/signin", "arun")
	script.Call("POST /users", sitetest.Fields{"user": "a/b"}).Is(http.StatusUnprocessableEntity).Has("field", "user")
	script.Call("POST /users", sitetest.Fields{"user": "king", "role": "king"}).Is(http.StatusUnprocessableEntity).Has("field", "role")
	script.Get("/audit").Shows("added Mei as a teacher").Hides(password)
}

func TestASiteKeepsAnAdmin(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	first, second := site.Admin("first"), site.Admin("second")
	demote, disable := sitetest.Fields{"role": "teacher"}, sitetest.Fields{"disabled": true}
	first.Call("PATCH /users/first", disable).Is(http.StatusConflict).Shows("your own")
	first.Call("PATCH /users/second", disable).Is(http.StatusOK)
	first.Call("PATCH /users/first", demote).Is(http.StatusConflict).Shows("last admin")
	first.Call("PATCH /users/second", sitetest.Fields{"disabled": false}).Is(http.StatusOK)
	first.Call("PATCH /users/first", demote).Is(http.StatusOK).Has("role", "teacher")
	first.Call("PATCH /users/second", demote).Is(http.StatusForbidden)
	second.Call("PATCH /users/second", disable).Is(http.StatusConflict).Shows("last admin")
}

func TestSiteSettings(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root, anyone := admin(t, site), visitor(t, site)
	anyone.get("/").shows(`href="/register`)
	for _, zone := range []string{"", "Local", "UTC+8", "Asia/Beijing", "../UTC"} {
		root.post("/admin/site", "name", "Kept", "time_zone", zone).is(http.StatusUnprocessableEntity).shows("Asia/Shanghai (for").shows(`value="Kept"`)
	}
	anyone.get("/").hides("Kept")
	root.post("/admin/site", "name", " <一中>  OJ ", "time_zone", " america/new york").leadsTo("/admin/site")
	anyone.get("/").shows("· &lt;一中&gt; OJ</title>").hides(`href="/register`)
	anyone.get("/register").shows("Registration is closed").hides(`name="password"`)
	anyone.post("/register", "name", "mei", "password", sitetest.Password).is(http.StatusForbidden)
	site.Visitor().Get("/daily").Has("time_zone", "America/New_York")
	root.get("/admin/audit").shows("closed registration").shows("set the time zone to America/New_York").shows("named the site")

	site.Admin("root").Call("PATCH /settings/site", sitetest.Fields{"registration_open": true}).Has("name", "<一中> OJ")
	learner(t, site, "mei")
}
