package web_test

import (
	"context"
	"io/fs"
	"net/http"
	"net/http/httptrace"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/web/form"
	"github.com/duipai-oj/duipai/templates"
)

const secretOnPage = `id="secret">([^<]+)`

// The renderer finds forms by their spelling, and scripts stamp only what goes through server.ts.
func TestNoTemplateOrScriptEscapesTheStamp(t *testing.T) {
	posting := regexp.MustCompile(`(?i)method\s*=\s*["']?post|formmethod`)
	for name, text := range filesOf(t, templates.Files, "pages") {
		found := 0
		for range form.In(text) {
			found++
		}
		if written := len(posting.FindAllString(text, -1)); found != written {
			t.Errorf(`%s has %d forms that post, but %d are written <form ... method="post">`, name, written, found)
		}
	}
	sending := regexp.MustCompile(`\bfetch\(|XMLHttpRequest|sendBeacon|\.submit\(\)`)
	for name, text := range filesOf(t, os.DirFS("../../../templates/_scripts"), "src") {
		if sending.MatchString(text) != (name == "src/server.ts") {
			t.Errorf("%s: requests are made in server.ts, and nowhere else", name)
		}
	}
}

func filesOf(t *testing.T, files fs.FS, folder string) map[string]string {
	t.Helper()
	texts := map[string]string{}
	err := fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(files, name)
		texts[name] = string(text)
		return err
	})
	if err != nil || len(texts) == 0 {
		t.Fatalf("reading %s: %v", folder, err)
	}
	return texts
}

func TestASecretIsMadeOnceAndShownOnlyToItsSession(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei, arun := learner(t, site, "mei"), learner(t, site, "arun")
	token := mei.get("/settings").form("/settings/tokens").with("label", "marker-label")

	replies := make([]reply, 4)
	var clicks sync.WaitGroup
	for i := range replies {
		clicks.Go(func() { replies[i] = mei.press(token) })
	}
	clicks.Wait()
	secret := replies[0].find(secretOnPage)
	for _, got := range replies {
		got.is(http.StatusOK).shows(secret)
	}
	hasTokens := func(want int) {
		t.Helper()
		page := mei.get("/settings")
		page.check(strings.Count(page.body, "/revoke") == want, want, "tokens")
	}
	hasTokens(1)

	for _, other := range []person{arun, visitor(t, site), enrol(t, site, "/signin", "mei")} {
		other.press(token).is(http.StatusConflict).shows("sent already").hides(secret).hides("marker-label")
	}
	for name, content := range filesOf(t, os.DirFS(site.Config.DataDir), ".") {
		if strings.Contains(content, secret) {
			t.Errorf("the token is in %s", filepath.Join(site.Config.DataDir, name))
		}
	}

	// These are deliberate: other content, the form of each reply, and two that are made by hand.
	mei.press(token.with("label", "edited")).is(http.StatusOK).hides(secret)
	for _, got := range replies[:2] {
		mei.press(got.form("/settings/tokens").with("label", "marker-label")).is(http.StatusOK).hides(secret)
	}
	mei.post("/settings/tokens", "label", "marker-label")
	mei.post("/settings/tokens", "label", "marker-label")
	hasTokens(6)
}

func TestNoReplyOutlivesItsSession(t *testing.T) {
	t.Parallel()
	mei := visitor(t, sitetest.Start(t))
	register := mei.get("/register").form("/register?next=%2Fproblems").
		with("name", "mei").with("password", sitetest.Password)
	mei.press(register).leadsTo("/problems")
	mei.press(register).leadsTo("/problems")
	mei.press(mei.get("/").form("/signout")).leadsTo("/")
	again := mei.press(register).is(http.StatusConflict)
	again.check(!strings.Contains(again.header.Get("Set-Cookie"), "session"), "no session")
}

func TestAReloadAfterARestartRepeatsNothing(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	learner(t, site, "mei")
	root := admin(t, site)
	page := root.get("/admin/users/1")
	reset, unsent := page.form("/admin/users/1/password"), page.form("/admin/users/1").with("role", "teacher")
	password := root.press(reset).is(http.StatusOK).find(secretOnPage)

	site.Stop()
	root.site = sitetest.Start(t, func(c *server.Config) { c.DataDir = site.Config.DataDir })
	root.press(reset).is(http.StatusConflict).shows("sent already")
	visitor(t, root.site).post("/signin", "name", "mei", "password", password).is(http.StatusSeeOther)
	root.press(unsent).leadsTo("/admin/users/1")
}

// A browser hangs up on the first click when the second comes.
func TestSlipsOutliveTheRequestThatMadeThem(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root := admin(t, site)
	root.post("/classes", "name", "Algorithms").is(http.StatusSeeOther)
	root.post("/classes/1/roster", "rows", `[{"user": "an"}, {"user": "bo"}, {"user": "cy"}]`).is(http.StatusOK)
	slips := root.get("/classes/1/roster").form("/classes/1/roster/passwords").with("everyone", "true")

	ctx, hangUp := context.WithCancel(t.Context())
	defer hangUp()
	trace := &httptrace.ClientTrace{WroteRequest: func(httptrace.WroteRequestInfo) { hangUp() }}
	body := strings.NewReader(slips.values.Encode())
	first, err := http.NewRequestWithContext(httptrace.WithClientTrace(ctx, trace), "POST", site.URL+slips.action, body)
	if err != nil {
		t.Fatal(err)
	}
	first.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if answered, err := root.client.Do(first); err == nil {
		_ = answered.Body.Close()
	}
	password := root.press(slips).is(http.StatusOK).find(`(?s)<bdi>an<.*?"course-password">([^<]+)`)
	root.press(slips).shows(password)
	visitor(t, site).post("/signin", "name", "an", "password", password).is(http.StatusSeeOther)
}

func TestAFormWithNoScriptKeepsItsTextWhenItsUserHasGone(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root := admin(t, site)
	user := root.get("/admin/users/new").form("/admin/users/new").
		with("name", "<b>lin").with("password", "marker-secret")
	signOut := root.get("/").form("/signout")
	root.press(signOut).leadsTo("/")
	root.press(signOut).leadsTo("/")
	root.press(user).is(http.StatusUnauthorized).shows("no longer signed in").
		shows("&lt;b&gt;lin</textarea>").hides("marker-secret")
	root.post("/signin", "name", "teacher", "password", sitetest.Password).is(http.StatusSeeOther)
	root.press(user.with("name", "lin")).is(http.StatusOK)
}

func TestAStaleTabOfTheSettings(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root := admin(t, site)
	stale := root.get("/admin/site").form("/admin/site")
	root.press(stale.with("registration_open").with("name", "Theirs")).leadsTo("/admin/site")

	// A refusal shows what was typed, which must still count as changed when it is sent again.
	refused := root.press(stale.with("time_zone", "Nowhere").with("contact", "Room 12")).
		is(http.StatusUnprocessableEntity)
	root.press(refused.form("/admin/site").with("time_zone", "Asia/Tokyo")).leadsTo("/admin/site")
	site.Visitor().Get("/settings/site").Has("registration_open", "false").
		Has("name", "Theirs").Has("contact", "Room 12")
	visitor(t, site).get("/signin").shows("ask your teacher").shows("Room 12")

	conflict := root.press(stale.with("name", "Mine")).is(http.StatusConflict).
		shows("Name of the site").shows("Theirs</pre>")
	root.press(conflict.form("/admin/site")).leadsTo("/admin/site")
	site.Visitor().Get("/settings/site").Has("registration_open", "false").
		Has("name", "Mine").Has("time_zone", "Asia/Tokyo")
}

func TestAnUploadWithNoScriptIsToldFromAnotherFile(t *testing.T) {
	t.Parallel()
	root := admin(t, sitetest.Start(t))
	upload := root.get("/admin/problems/sum/tests").form("/admin/problems/sum/upload")
	send := func(input, answer string) string {
		upload.fileName, upload.file = "tests.zip", sitetest.Zip(t, "1.in", input, "1.out", answer)
		return root.press(upload).is(http.StatusSeeOther).header.Get("Location")
	}
	first, again, other := send("-1\n3\n", "2\n"), send("-1\n3\n", "2\n"), send("-1\n4\n", "3\n")
	if again != first || other == first {
		t.Errorf("the same file twice and then another lead to %s, %s and %s", first, again, other)
	}
}
