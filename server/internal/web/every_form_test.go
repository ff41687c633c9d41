package web_test

import (
	"database/sql"
	"iter"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/server/internal/site"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/store"
	"github.com/duipai-oj/duipai/server/internal/web"
)

// patterns are the routes of one method, as they are declared.
type patterns []string

func patternsOf(t *testing.T, method string) (all patterns) {
	t.Helper()
	gin.SetMode(gin.ReleaseMode)
	engine := gin.New()
	if err := web.Mount(engine, site.Rules{}); err != nil {
		t.Fatal(err)
	}
	for _, route := range engine.Routes() {
		if route.Method == method {
			all = append(all, route.Path)
		}
	}
	slices.Sort(all)
	return all
}

var parameter = regexp.MustCompile(`:\w+`)

// of prefers a word to a parameter, as the engine does. In sorted patterns the word comes later.
func (all patterns) of(address string) string {
	address, _, _ = strings.Cut(address, "?")
	segments := strings.Split(address, "/")
	fits := func(declared, given string) bool { return declared == given || strings.HasPrefix(declared, ":") }
	for _, pattern := range slices.Backward(all) {
		if slices.EqualFunc(strings.Split(pattern, "/"), segments, fits) {
			return pattern
		}
	}
	return ""
}

// entrances are the posts that do not act as whoever is signed in.
var entrances = []string{"/preferences", "/signin", "/register", "/setup", "/signin/oidc/name"}

// The walk takes its list from the routes, so a new one is tried without being named here.
func TestNoPostActsAsAnotherUser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei, root := learner(t, site, "mei"), admin(t, site)
	stamp := mei.get("/settings").form("/settings/tokens").values.Get(stampField)
	for _, pattern := range patternsOf(t, http.MethodPost) {
		if slices.Contains(entrances, pattern) {
			continue
		}
		address := parameter.ReplaceAllString(pattern, "1")
		script := root.asScript().with("Duipai-Stamp", stamp)
		script.post(address).is(http.StatusConflict).shows("signed in as teacher")
		if pattern != "/signout" {
			visitor(t, site).asScript().with("Duipai-Stamp", stamp).post(address).
				is(http.StatusUnauthorized).shows("data-sign-in")
		}
	}
}

// walk presses the buttons that it finds by following links.
type walk struct {
	t            *testing.T
	site         *sitetest.Site
	pages, posts patterns
	stranger     person
	database     *sql.Conn
	// accepted has the routes that have taken a form, and refused the last reply of the others.
	accepted map[string]bool
	refused  map[string]reply
}

func newWalk(t *testing.T, site *sitetest.Site) *walk {
	t.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(site.Config.DataDir, store.FileName)+"?_busy_timeout=60000")
	if err != nil {
		t.Fatal(err)
	}
	database, err := db.Conn(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = database.Close(), db.Close() })
	site.Admin("stranger")
	return &walk{
		t: t, site: site, pages: patternsOf(t, http.MethodHead), posts: patternsOf(t, http.MethodPost),
		database: database,
		stranger: enrol(t, site, "/signin", "stranger"), accepted: map[string]bool{}, refused: map[string]reply{},
	}
}

// crawl yields the buttons on the pages that links lead to. It opens a few addresses of each route.
func (w *walk) crawl(p person, start ...string) iter.Seq[press] {
	return func(yield func(press) bool) {
		const perRoute = 6
		opened, seen := map[string]int{}, map[string]bool{}
		for links := append(start, "/"); len(links) > 0; links = links[1:] {
			address := links[0]
			route := w.pages.of(address)
			if route == "" || route == "/signin/oidc" || seen[address] || opened[route] >= perRoute {
				continue
			}
			seen[address] = true
			opened[route]++
			page := p.get(address)
			if page.status != http.StatusOK || !strings.HasPrefix(page.header.Get("Content-Type"), "text/html") {
				continue
			}
			for _, one := range page.presses() {
				if !yield(one) {
					return
				}
			}
			for _, link := range elements(page.document(), "a") {
				target, _, _ := strings.Cut(attr(link, "href"), "#")
				if !strings.Contains(target, "?") || strings.Contains(target, "?name=") {
					links = append(links, target)
				}
			}
		}
	}
}

// commits changes whenever anything is written to the database.
func (w *walk) commits() (count int) {
	if err := w.database.QueryRowContext(w.t.Context(), "PRAGMA data_version").Scan(&count); err != nil {
		w.t.Fatal(err)
	}
	return count
}

// changesNothing sends again if the database did change, since a worker may have written meanwhile.
func (w *walk) changesNothing(send func() reply) reply {
	w.t.Helper()
	var got reply
	for range 10 {
		before := w.commits()
		got = send()
		if w.commits() == before {
			return got
		}
	}
	return got.check(false, "nothing to be written")
}

var stampKey = regexp.MustCompile(`(name="form_stamp" value="\d+)\.\w+`)

// once sends something twice, and returns the first reply.
func (w *walk) once(route string, send func() reply) reply {
	w.t.Helper()
	first := send()
	if first.status >= http.StatusBadRequest {
		w.refused[route] = first
		return first
	}
	w.accepted[route] = true
	if slices.Contains(harmlessTwice, route) {
		return first
	}
	again := w.changesNothing(send).is(first.status)
	target := first.header.Get("Location")
	again.check(again.header.Get("Location") == target, "to lead to", target)
	again.check(stampKey.ReplaceAllString(again.body, "$1") == stampKey.ReplaceAllString(first.body, "$1"), first.body)
	return first
}

// try presses a button in a stranger's browser, and then twice in its own. It returns the buttons of the next page.
func (w *walk) try(p person, one press) []press {
	w.t.Helper()
	route := w.posts.of(one.action)
	if route == "" || !one.values.Has(stampField) {
		w.t.Fatalf("the form for %s on %s has no route, or no stamp", one.action, one.page)
	}
	if one.own && len(one.editable()) > 0 && one.values.Has(baseField) == slices.Contains(makingOrActing, route) {
		w.t.Errorf("%s must be declared with on.Edit or, if it shows nothing stored, be in makingOrActing", route)
	}
	one = filledIn(w.t, route, one)
	if !slices.Contains(entrances, route) {
		w.changesNothing(func() reply { return w.stranger.press(one) }).is(http.StatusConflict).shows("stranger")
	}
	next := w.once(route, func() reply { return p.press(one) })
	if target := next.header.Get("Location"); target != "" {
		target, _, _ = strings.Cut(target, "#")
		next = p.get(target)
	}
	for strings.Contains(next.body, `id="verdict-changes"`) && strings.Contains(next.body, "data-follow") {
		next = p.get(strings.Fields(next.request)[1])
	}
	if next.status != http.StatusOK {
		return nil
	}
	return next.presses()
}

// pressAll presses a button of each route that is wanted, and of those that the pages after them offer.
func (w *walk) pressAll(p person, buttons []press, wanted func(route string) bool) {
	w.t.Helper()
	tried := map[string]bool{}
	for len(buttons) > 0 {
		one := buttons[0]
		buttons = buttons[1:]
		route := w.posts.of(one.action)
		if w.accepted[route] || tried[one.action] || !wanted(route) {
			continue
		}
		tried[one.action] = true
		buttons = append(w.try(p, one), buttons...)
	}
}

// TestEveryFormActsOnce fails for a route that no form has been accepted by. To add one, give it a page
// in furnishForms and, if it needs them, values in filledIn.
func TestEveryFormActsOnce(t *testing.T) {
	t.Parallel()
	school := furnishForms(t)
	w := newWalk(t, school.site)
	school.sendAsScripts(w)
	everyday := func(route string) bool { return !slices.Contains(slices.Concat(entrances, undoing), route) }
	for _, p := range []person{school.mei, school.root, school.mei, school.root} {
		w.pressAll(p, slices.Collect(w.crawl(p, school.unlinked...)), everyday)
	}
	school.enterEveryWay(w)
	for _, last := range undoing {
		school.prepare(last)
		for _, p := range []person{school.mei, school.root} {
			for one := range w.crawl(p, school.unlinked...) {
				if w.accepted[last] {
					break
				}
				w.pressAll(p, []press{one}, func(route string) bool { return route == last })
			}
		}
	}
	for _, route := range w.posts {
		last, tried := w.refused[route]
		switch {
		case w.accepted[route]:
		case tried:
			t.Errorf("%s refuses its form: %d %s", last.request, last.status, reasons.FindAllString(last.body, -1))
		default:
			t.Errorf("no page has a form for %s", route)
		}
	}
}

var reasons = regexp.MustCompile(`data-field=.*`)

func TestEveryFormKeepsWhatItsUserLeftAlone(t *testing.T) {
	t.Parallel()
	school := furnishForms(t)
	w := newWalk(t, school.site)
	tried := map[string]bool{}
	// The deepest pages come first, since a change of a problem's kind drops the tests that they show.
	for _, one := range slices.Backward(slices.Collect(w.crawl(school.root, school.unlinked...))) {
		route := w.posts.of(one.action)
		if !one.own || tried[route] || !one.values.Has(baseField) {
			continue
		}
		// No test of this problem can be saved, as its checker fails.
		if strings.Contains(one.action, sitetest.BrokenChecker) {
			continue
		}
		tried[route] = true
		t.Run(route, func(t *testing.T) {
			root := school.root
			root.t = t
			tryStaleTabs(root, one)
		})
	}
	if declared := declaredEdits(t); len(tried) != declared {
		t.Errorf("%d routes are declared with on.Edit, but the walk came only to %v",
			declared, slices.Sorted(maps.Keys(tried)))
	}
}

func declaredEdits(t *testing.T) (count int) {
	t.Helper()
	for name, source := range filesOf(t, os.DirFS("."), ".") {
		if strings.HasSuffix(name, "/routes.go") {
			count += strings.Count(source, "\ton.Edit(")
		}
	}
	return count
}

// reopen returns the same button on the page as it is now.
func (p person) reopen(one press) press {
	p.t.Helper()
	page := p.get(one.page)
	all := page.presses()
	at := slices.IndexFunc(all, func(other press) bool { return other.action == one.action && other.id == one.id })
	page.check(at >= 0, "the form for", one.action)
	return all[at]
}

// held is what the form's user can change.
func (one press) held() url.Values {
	values := url.Values{}
	for _, name := range one.editable() {
		values[name] = one.values[name]
	}
	return values
}

// tryStaleTabs changes each field in one tab, and then saves an older one.
func tryStaleTabs(p person, one press) {
	p.t.Helper()
	changed := 0
	for _, name := range one.editable() {
		older, newer := p.reopen(one), p.reopen(one)
		if !slices.Contains(newer.editable(), name) {
			continue
		}
		theirs, mine := newer.otherValues(name)
		if theirs == nil || p.press(newer.with(name, *theirs...)).status >= http.StatusBadRequest {
			continue
		}
		saved := p.reopen(one).held()
		if slices.Equal(saved[name], older.values[name]) {
			continue
		}
		changed++
		got := p.press(older).is(http.StatusSeeOther)
		now := p.reopen(one).held()
		got.check(maps.EqualFunc(now, saved, slices.Equal), "after a change of", name, saved, "but it holds", now)
		if mine == nil {
			continue
		}
		got = p.press(older.with(name, *mine...)).is(http.StatusConflict).shows(`data-field="` + name + `"`)
		kept := got.form(one.action).values[name]
		got.check(slices.Equal(kept, *mine), "to keep", *mine, "and not", kept)
		got.check(maps.EqualFunc(p.reopen(one).held(), saved, slices.Equal), "nothing to be saved")
	}
	if changed == 0 {
		p.t.Errorf("no field of %s could be changed; give otherValues something that it takes", one.action)
	}
}
