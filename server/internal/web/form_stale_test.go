package web_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestAnOlderTabKeepsTheCodeOfAClass(t *testing.T) {
	t.Parallel()
	const roster, joining, codeOnPage = "/classes/1/roster", "/classes/1/joining", `id="class-code">([^<]+)`
	root := admin(t, sitetest.Start(t))
	root.post("/classes", "name", "Algorithms").is(http.StatusSeeOther)
	older := root.get(roster).form(joining)
	root.press(root.get(roster).form(joining)).leadsTo(roster)
	code := root.get(roster).find(codeOnPage)

	root.press(older).leadsTo(roster)
	renew := root.get(roster).shows(code).form(joining)
	root.press(renew).leadsTo(roster)
	root.get(roster).shows("class-code").hides(code)
}

func TestAnOlderTabKeepsTheDefaultSubtask(t *testing.T) {
	t.Parallel()
	root := admin(t, sitetest.Start(t))
	path := root.draft("Greatest", "stdio")
	subtask := greatest("group_name", "small", "group_points", "100", "group_aggregation", "min")
	root.post(path+"/edit", subtask...).is(http.StatusSeeOther)
	open := func() press {
		all := root.get(path + "/tests").shows(`id="default-subtask"`).presses()
		return all[slices.IndexFunc(all, func(one press) bool { return one.id == "default-subtask" })]
	}
	older := open()
	root.press(open().with("default_group", "small")).is(http.StatusSeeOther)
	root.press(older).is(http.StatusConflict).shows("the default subtask")
	if chosen := open().values.Get("default_group"); chosen != "small" {
		t.Errorf("the default subtask is %q", chosen)
	}
}

func TestAPreviewIsNotShownToWhoeverReloadsItLater(t *testing.T) {
	t.Parallel()
	root := admin(t, sitetest.Start(t))
	root.post("/classes", "name", "Algorithms").is(http.StatusSeeOther)
	preview := root.get("/classes/1/roster").form("/classes/1/roster/preview").
		with("number", "101").with("full_name", "marker-name")
	preview.multipart = false
	root.press(preview).is(http.StatusOK).shows("marker-name")
	root.press(root.get("/").form("/signout")).leadsTo("/")
	root.press(preview).is(http.StatusUnauthorized).hides("marker-name")
}

func TestASecretIsShownEvenIfItsFormCannotBeNoted(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei := learner(t, site, "mei")
	site.Execute(`CREATE TRIGGER no_room BEFORE INSERT ON sent_forms BEGIN SELECT RAISE(ABORT, 'no room'); END`)
	token := mei.get("/settings").form("/settings/tokens").with("label", "laptop")
	secret := mei.press(token).is(http.StatusOK).find(secretOnPage)
	mei.press(token).is(http.StatusOK).shows(secret)
}
