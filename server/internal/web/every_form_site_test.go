package web_test

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// harmlessTwice are the posts that change nothing, or only replace a cookie.
var harmlessTwice = []string{
	"/preferences", "/signin", "/signout", "/settings/link", "/classes/:class/roster/preview",
	"/problems/:slug/run", "/contests/:id/problems/:slug/run", "/admin/problems/:slug/try/run",
	"/problems/:slug/trace", "/admin/problems/:slug/prose", "/admin/understood", "/admin/starter",
	"/sudoku/paste", "/sudoku/puzzles/:clues/hint",
}

// makingOrActing are the forms whose fields show nothing that is stored, so that a stale tab has nothing to overwrite.
var makingOrActing = []string{
	"/signin", "/register", "/setup", "/signin/oidc/name",
	"/settings/password", "/settings/tokens", "/admin/users/new", "/admin/users/:id/password",
	"/admin/new", "/admin/import", "/admin/problems/:slug/tests", "/admin/problems/:slug/generate",
	"/admin/problems/:slug/chosen", "/admin/problems/:slug/batches/:id/apply", "/admin/problems/:slug/health",
	"/admin/problems/:slug/solution", "/admin/problems/:slug/copy", "/admin/problems/:slug/stand-alone",
	"/problems/:slug/offer", "/lists/new", "/sudoku/paste",
	"/contests/new", "/contests/:id/clarifications", "/contests/:id/announcements",
	"/contests/:id/invitations", "/contests/:id/owner",
	"/classes", "/classes/join", "/classes/:class/copy", "/classes/:class/teacher", "/classes/:class/assistants",
	"/classes/:class/roster/preview", "/classes/:class/roster/passwords", "/classes/:class/assignments/new",
}

// undoing are the posts that take away what other forms need, in the order in which they are tried.
var undoing = []string{
	"/admin/problems/:slug/verdicts/discard", "/admin/problems/:slug/batches/:id/discard",
	"/admin/proposals/:id/reject", "/admin/problems/:slug/stand-alone", "/admin/problems/:slug/restore",
	"/admin/problems/:slug/tests/:id/remove", "/admin/problems/:slug/solution/remove",
	"/submissions/:id/withdraw", "/settings/unlink", "/admin/site/oidc/remove", "/lists/:list/delete",
	"/contests/:id/virtual/end", "/contests/:id/leave", "/contests/:id/removals",
	"/contests/:id/problems/:slug/listing",
	"/contests/:id/end", "/contests/:id/thaw", "/contests/:id/owner", "/contests/:id/delete",
	"/classes/:class/stay", "/classes/:class/leave", "/classes/:class/assignments/:id/delete",
	"/classes/:class/roster/passwords", "/classes/:class/roster/remove",
	"/classes/:class/teacher", "/classes/:class/delete",
	"/admin/problems/:slug/hidden", "/admin/problems/:slug/delete", "/admin/users/:id/password",
	"/settings/tokens/:id/revoke", "/settings/password", "/signout",
}

const (
	solvedGrid = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	puzzle     = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
)

// formSchool is a site on which every form is shown to someone.
type formSchool struct {
	t         *testing.T
	site      *sitetest.Site
	provider  *sitetest.Provider
	root, mei person
	// unlinked are pages that a crawl would not come to.
	unlinked []string
}

func furnishForms(t *testing.T) formSchool {
	t.Helper()
	site := sitetest.Start(t)
	s := formSchool{t: t, site: site, provider: sitetest.StartProvider(t)}
	// The first user is the one whom the forms for users and students are tried on.
	arun, rootAPI, meiAPI := site.Learner("arun"), site.Admin("root"), site.Learner("mei")
	site.Teacher("heir")
	s.root, s.mei = enrol(t, site, "/signin", "root"), enrol(t, site, "/signin", "mei")
	rootAPI.Put("/settings/oidc", s.provider.Settings(site))

	s.root.submit(sitetest.Sum, sitetest.RightSum)
	s.mei.submit(sitetest.Sum, sitetest.RightSum)
	s.root.submit(sitetest.Largest, sitetest.RightLargest)
	accepted := func(p person, address string, fields ...string) {
		t.Helper()
		p.post(address, fields...).is(http.StatusSeeOther)
	}
	accepted(s.root, "/submissions/1/share", "note", "Add them.")
	accepted(s.mei, "/problems/sum/offer", "input", "-5\n6")
	accepted(s.mei, "/problems/sum/offer", "input", "-6\n7")
	accepted(s.root, "/admin/problems/sum/tests", "input", "-7\n8")
	accepted(s.root, "/lists/new", "title", "Warm-up", "lines", "sum")
	accepted(s.root, s.root.draft("Greatest", "stdio")+"/edit", greatest("example_input", "1\n7", "then", "publish")...)
	accepted(s.root, "/admin/problems/greatest/solution", "name", "good", "permitted", "AC",
		"language", "python", "source", rightGreatest)
	accepted(s.root, s.root.draft("Spare", "stdio")+"/edit", greatest("example_input", "1\n7")...)
	s.root.draft("Unwanted", "stdio")

	running := rootAPI.NewContest(sitetest.Fields{"freezes_at": sitetest.FromNow(-time.Minute)},
		sitetest.Largest, "greatest")
	meiAPI.Do(running, "/join")
	arun.Do(running, "/join")
	arun.Call("POST "+running.At("/clarifications"), sitetest.Fields{"text": "May it be empty?"}).Is(http.StatusCreated)
	accepted(s.root, running.At("/answers"), "clarification", "1", "text", "No.")
	rootAPI.Do(rootAPI.NewContest(nil, sitetest.Largest), "/end")
	rootAPI.NewContest(sitetest.Fields{"starts_at": sitetest.FromNow(time.Hour)}, sitetest.Largest)
	accepted(s.root, "/contests/new", "title", "Closed", "entry", "invitation", "rules", "icpc", "time_zone", "UTC",
		"starts_at", "2100-01-01T14:00", "ends_at", "2100-01-01T15:00", "problems", "largest")

	accepted(s.root, "/classes", "name", "Algorithms")
	accepted(s.root, "/classes", "name", "Logic")
	accepted(s.root, "/classes", "name", "Empty")
	s.root.post("/classes/1/roster", "rows", `[{"user": "arun"}, {"user": "mei"}, {"user": "pupil"}]`).is(http.StatusOK)
	accepted(s.root, "/classes/1/assignments/new", "title", "Week 1",
		"due_at", "2100-01-01T14:00", "problems", "sum", "points", "10")
	accepted(s.root, "/classes/1/assignments/1/students/1/extension", "due_at", "2100-01-02T14:00")
	accepted(s.root, "/classes/2/joining", "open", "true")
	code := s.root.get("/classes/2/roster").find(`join\?code=([\w-]+)`)

	s.unlinked = []string{
		"/admin/users/1", "/admin/problems/sum/edit", "/admin/problems/largest/edit", "/admin/problems/sum/tests", "/admin/problems/greatest/edit",
		"/admin/problems/greatest/tests", "/admin/problems/sum/health", "/admin/problems/unwanted/edit",
		"/classes/join?code=" + code, "/classes/1/assignments/1/students/1", "/problems/sum/solutions",
		"/admin/problems/greatest/solution", "/admin/problems/greatest/solution?solution=good",
	}
	return s
}

// prepare brings about what one of the undoing posts takes away, if the walk has used it up.
func (s formSchool) prepare(route string) {
	switch route {
	case "/admin/problems/:slug/verdicts/discard":
		s.root.post("/admin/problems/sum/verdicts").is(http.StatusSeeOther)
	case "/admin/problems/:slug/batches/:id/discard":
		s.root.post("/admin/problems/sum/paste", "input", "-11\n12").is(http.StatusSeeOther)
	}
}

// sendAsScripts tries the routes that have no form.
func (s formSchool) sendAsScripts(w *walk) {
	const code = `{"language": "python", "source": "print(7)", "inputs": []}`
	for _, post := range []struct {
		by            person
		address, body string
	}{
		{s.mei, "/problems/sum/run", `{"language": "python", "source": "pass", "inputs": ["1\n2"]}`},
		{s.root, "/problems/sum/trace", `{"language": "python", "source": "pass", "input": "1\n2"}`},
		{s.mei, "/problems/sum/submit", code},
		{s.mei, "/contests/1/problems/greatest/run", strings.Replace(code, "[]", `["1\n7"]`, 1)},
		{s.mei, "/contests/1/problems/greatest/submit", code},
		{s.root, "/admin/problems/spare/try/run", strings.Replace(code, "[]", `["1\n7"]`, 1)},
		{s.root, "/admin/problems/spare/try/submit", code},
		{s.root, "/submissions/3/growth", ""},
		{s.root, "/admin/problems/spare/prose", "text=Words."},
		{s.root, "/admin/problems/sum/override", "time_ms=1500"},
		{s.root, "/admin/understood", "kind=stdio"},
		{s.root, "/admin/starter", "kind=stdio&role=reference&language=python"},
		{s.mei, "/sudoku/puzzles/" + puzzle + "/hint", "grid=" + puzzle},
		{s.mei, "/sudoku/puzzles/" + puzzle + "/check", "grid=" + solvedGrid},
	} {
		script := post.by.asStampedScript().with("Content-Type", "application/x-www-form-urlencoded")
		if strings.HasPrefix(post.body, "{") {
			script = script.with("Content-Type", "application/json")
		}
		w.once(w.posts.of(post.address), func() reply { return script.send(http.MethodPost, post.address, post.body) })
	}
	script, address := s.root.asStampedScript(), "/admin/problems/spare/attachments/upload"
	w.once(w.posts.of(address), func() reply { return script.upload(address, "notes.txt", "Notes.") })
}

// asStampedScript sends one stamp with every post, as a script does until it gets an answer.
func (p person) asStampedScript() person {
	p.t.Helper()
	return p.asScript().with("Duipai-Stamp", p.get("/settings").form("/settings/tokens").values.Get(stampField))
}

// enterEveryWay tries the forms of visitors, and links an account to the provider.
func (s formSchool) enterEveryWay(w *walk) {
	entering := func(route string) bool { return slices.Contains(entrances, route) }
	for _, address := range []string{"/register", "/signin"} {
		p := visitor(s.t, s.site)
		w.pressAll(p, p.get(address).presses(), entering)
	}
	c, newcomer := campus{Site: s.site, provider: s.provider}, visitor(s.t, s.site)
	c.signIn(newcomer, sitetest.Fields{"sub": "1", "preferred_username": "vouched"}).leadsTo(newcomerForm)
	w.pressAll(newcomer, newcomer.get(newcomerForm).presses(), entering)
	s.provider.Vouch(sitetest.Fields{"sub": "2"})
	s.mei.get(c.setOutToLink(s.mei)).leadsTo("/settings")

	fresh := sitetest.Start(s.t)
	first := visitor(s.t, fresh)
	w.pressAll(first, first.get(fresh.SetupPath).presses(), entering)
}

// filledIn types into a form what its route needs.
func filledIn(t *testing.T, route string, one press) press {
	t.Helper()
	const later, last = "2100-02-01T14:00", "2100-02-02T14:00"
	typed := map[string][]string{
		"/setup":                           {"name", "first", "password", sitetest.Password},
		"/register":                        {"name", "newcomer", "password", sitetest.Password},
		"/signin":                          {"name", "arun", "password", sitetest.Password},
		"/settings/password":               {"current_password", sitetest.Password, "password", "another horse"},
		"/admin/users/new":                 {"name", "added"},
		"/admin/new":                       {"title", "Another"},
		"/admin/problems/:slug/tests":      {"input", "-21\n22"},
		"/admin/problems/:slug/paste":      {"input", "-23\n24"},
		"/problems/:slug/offer":            {"input", "-25\n26"},
		"/lists/new":                       {"title", "Another", "lines", "sum"},
		"/sudoku/paste":                    {"puzzle", puzzle},
		"/contests/new":                    {"title", "Cup", "starts_at", later, "ends_at", last, "problems", "sum"},
		"/contests/:id/clarifications":     {"text", "Why?"},
		"/contests/:id/answers":            {"text", "Yes."},
		"/admin/problems/:slug/solution":   {"name", "another", "source", rightGreatest, "permitted", "AC"},
		"/contests/:id/announcements":      {"text", "Hurry."},
		"/contests/:id/invitations":        {"users", "heir"},
		"/contests/:id/owner":              {"user", "heir"},
		"/classes":                         {"name", "Another"},
		"/classes/:class/copy":             {"name", "Next term", "starts_on", "2100-03-01"},
		"/classes/:class/teacher":          {"user", "heir"},
		"/classes/:class/assistants":       {"assistant", "heir"},
		"/classes/:class/assignments/new":  {"title", "Week 2", "due_at", later, "problems", "sum", "points", "10"},
		"/classes/:class/roster/passwords": {"everyone", "true"},
		"/classes/:class/roster/remove":    {"members", "1"},
	}[route]
	for pair := range slices.Chunk(typed, 2) {
		one = one.with(pair[0], pair[1])
	}
	switch route {
	case "/admin/problems/:slug/chosen":
		if slices.Contains(one.editable(), "names") {
			one = one.with("names", one.choices("names")[0])
		}
	case "/admin/import":
		one.fileName, one.file = "twice.zip", sitetest.Zip(t, sitetest.DoublePackage("twice")...)
	case "/admin/problems/:slug/upload":
		one.fileName, one.file = "tests.zip", sitetest.Zip(t, "1.in", "-27\n28\n", "1.out", "1\n")
	case "/classes/:class/roster/preview":
		one.fileName, one.file = "roster.csv", "number,name\n2031001,Lin Yi\n"
	}
	return one
}

// editable names the fields that a user can change.
func (one press) editable() (names []string) {
	for _, control := range one.controls {
		name := attr(control, "name")
		if kind := attr(control, "type"); kind != "hidden" && kind != "file" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// otherValues returns up to two things that a field might hold instead.
func (one press) otherValues(name string) (first, second *[]string) {
	held := one.values[name]
	var found [2]*[]string
	choices := slices.DeleteFunc(one.choices(name), func(choice string) bool { return slices.Contains(held, choice) })
	for i, choice := range choices[:min(2, len(choices))] {
		found[i] = new(append([]string{choice}, held[min(1, len(held)):]...))
	}
	if len(choices) == 0 && len(held) == 1 {
		// It is a box that is ticked.
		found[0] = new([]string{})
	}
	return found[0], found[1]
}

func (one press) choices(name string) (choices []string) {
	other := func(control *html.Node) bool { return attr(control, "name") != name }
	controls := slices.DeleteFunc(slices.Clone(one.controls), other)
	held := one.values.Get(name)
	special := map[string][]string{
		"time_zone": {"Asia/Tokyo", "Asia/Seoul"},
		"lines":     {"largest", "sum\r\nlargest"},
		"input":     {"-31\r\n32", "-33\r\n34"},
	}
	switch kind := attr(controls[0], "type"); {
	case special[name] != nil:
		return special[name]
	case kind == "number":
		number, _ := strconv.Atoi(held)
		return []string{strconv.Itoa(number + 1), strconv.Itoa(number + 2)}
	case kind == "datetime-local":
		const layout = "2006-01-02T15:04"
		moment, _ := time.Parse(layout, held[:min(len(held), len(layout))])
		return []string{moment.Add(time.Minute).Format(layout), moment.Add(2 * time.Minute).Format(layout)}
	case kind == "checkbox" || kind == "radio":
		for _, control := range controls {
			value, _ := sentBy(control)
			choices = append(choices, value)
		}
		return choices
	case controls[0].Data == "select":
		for _, option := range elements(controls[0], "option") {
			choices = append(choices, optionValue(option))
		}
		return slices.DeleteFunc(choices, func(choice string) bool { return choice == "" })
	}
	return []string{held + "a", held + "b"}
}
