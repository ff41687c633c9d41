package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const (
	axePath    = "../templates/_scripts/node_modules/axe-core/axe.min.js"
	phoneWidth = 360
)

// findings is a script that runs some of axe-core's rules, or all whose findings are serious or critical, with all folds open.
const findings = `async (rules) => {
	for (const fold of document.querySelectorAll("details:not(.menu)")) fold.open = true;
	await document.fonts.ready;
	// What surrounds every page is looked at on the home page.
	const context = location.pathname === "/" ? document : {exclude: [".masthead", ".colophon", "body > svg"]};
	const lesser = axe._audit.rules.filter(({impact}) => impact === "minor" || impact === "moderate").map(({id}) => [id, {enabled: false}]);
	const {violations} = await axe.run(context, {...(rules ? {runOnly: rules} : {rules: Object.fromEntries(lesser)}), preload: false, resultTypes: ["violations"]});
	return violations.map(({id, nodes}) => id + " at " + nodes.slice(0, 3).map((node) => node.target).join(", ") + ": " + nodes[0].failureSummary).join("\n");
}`

// swapIn is a script that puts a page in the place of the open one, which spares loading axe-core again. Where either has
// scripts of its own it does nothing, and gives "".
const swapIn = `async (address) => {
	if (address === "/" || document.scripts.length !== 1) return "";
	const next = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
	if (next.scripts.length !== 1) return "";
	history.replaceState(null, "", address);
	document.title = next.title;
	document.body.className = next.body.className;
	document.body.replaceChildren(...next.body.childNodes);
	return address;
}`

func (b browser) call(function string, argument any) string {
	b.t.Helper()
	encoded, err := json.Marshal(argument)
	b.must(err)
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](fmt.Sprintf("(%s)(%s)", function, encoded), chromedp.EvalAwaitPromise))
	b.must(err)
	return text
}

// furnish gives the pages something to show.
func furnish(t *testing.T, site *sitetest.Site) {
	t.Helper()
	admin, mei := site.Admin("admin"), site.Learner("mei")
	admin.Await(admin.Submit(sitetest.Sum, sitetest.RightSum), "AC")
	admin.Await(admin.Submit(sitetest.Sum, sitetest.WrongSum), "WA")
	admin.Put("/submissions/1/share", sitetest.Fields{"note": "Add them."})
	mei.Await(mei.Submit(sitetest.Sum, sitetest.RightSum), "AC")
	now := time.Now()
	for _, step := range []struct {
		by      sitetest.Client
		request string
		body    sitetest.Fields
	}{
		{admin, "/problems/sum/tests", sitetest.Fields{"input": "5\n6"}},
		{mei, "/problems/sum/proposals", sitetest.Fields{"input": "7\n8"}},
		{admin, "/problems", sitetest.Fields{"slug": "twice", "kind": "stdio", "title": sitetest.Fields{"en": "Twice"}}},
		{admin, "/contests", sitetest.Fields{"title": "Cup", "rules": "icpc", "starts_at": now.Add(-time.Minute), "ends_at": now.Add(time.Hour), "problems": []string{sitetest.Largest}}},
		{mei, "/contests/1/join", nil},
		{admin, "/classes", sitetest.Fields{"name": "Algorithms"}},
		{admin, "/classes/1/roster", sitetest.Fields{"rows": []sitetest.Fields{{"user": "mei"}}}},
		{admin, "/classes/1/assignments", sitetest.Fields{"title": "Week 1", "opens_at": now.Add(-time.Hour), "due_at": now.Add(time.Hour), "problems": []sitetest.Fields{{"slug": sitetest.Sum}}}},
	} {
		if reply := step.by.Call("POST "+step.request, step.body); reply.Status >= http.StatusMultipleChoices {
			t.Errorf("POST %s: %s", step.request, reply.Body)
		}
	}
}

// reader is one way of looking at the pages.
type reader struct {
	language, theme string
	width           int64
	// rules are those of axe-core that the language, the theme or the width can affect, or nil for all.
	rules []string
}

func readers() []reader {
	return []reader{
		{"en", "light", 1360, nil},
		{"zh-CN", "dark", phoneWidth, []string{"color-contrast", "link-in-text-block", "scrollable-region-focusable", "button-name", "link-name"}},
	}
}

// inspect also sees that the page fits a phone, whatever the reader's width.
func (b browser) inspect(address string, as reader) {
	b.t.Helper()
	if b.call(swapIn, address) == "" {
		b.visit(address)
	}
	if language := b.evaluate(`document.documentElement.dataset.theme = ` + scriptString(as.theme) + `, document.documentElement.lang`); language != as.language {
		b.t.Errorf("%s is in %s", address, language)
	}
	if found := b.call(findings, as.rules); found != "" {
		b.t.Errorf("%s: %s", address, found)
	}
	if as.width != phoneWidth {
		b.do(chromedp.EmulateViewport(phoneWidth, 800))
		defer b.do(chromedp.EmulateViewport(as.width, 800))
	}
	if excess := b.evaluate(`String(document.documentElement.scrollWidth - document.documentElement.clientWidth)`); excess != "0" {
		b.t.Errorf("%s is %s pixels too wide for a phone", address, excess)
	}
}

// inspection has a furnished site, and a tab with axe-core for each of the readers.
type inspection struct {
	browser
	tabs []browser
}

func beginInspection(t *testing.T) inspection {
	t.Helper()
	script, err := os.ReadFile(axePath)
	if err != nil {
		judgetest.Skip(t, "axe-core is missing: run `npm ci` in templates/_scripts")
	}
	site := sitetest.Start(t, func(c *server.Config) {
		c.Problems = append(c.Problems, problems.All().Find("valid-sudoku"))
	})
	furnish(t, site)
	in := inspection{browser: openBrowser(t, site)}
	for _, as := range readers() {
		tab := in.newTab()
		axe := page.AddScriptToEvaluateOnNewDocumentParams{Source: string(script)}
		_, err = chromedp.Call(tab.ctx, page.AddScriptToEvaluateOnNewDocument, axe)
		in.must(err)
		language := network.SetExtraHTTPHeadersParams{Headers: network.Headers{"Accept-Language": as.language}}
		_, err = chromedp.Call(tab.ctx, network.SetExtraHTTPHeaders, language)
		in.must(err)
		tab.do(chromedp.EmulateViewport(as.width, 800))
		in.tabs = append(in.tabs, tab)
	}
	return in
}

func (in inspection) inspectAll(addresses ...string) {
	var inspecting sync.WaitGroup
	for i, as := range readers() {
		inspecting.Go(func() {
			in.t.Run(as.language, func(t *testing.T) {
				tab := browser{t: t, ctx: in.tabs[i].ctx, site: in.site}
				for _, address := range addresses {
					tab.inspect(address, as)
				}
			})
		})
	}
	inspecting.Wait()
}

func (in inspection) signIn(name string) {
	in.t.Helper()
	_, err := chromedp.Call(in.ctx, network.ClearBrowserCookies, cdp.Empty{})
	in.must(err)
	in.inFront().visit("/signin")
	in.enter(name)
}

// The other pages are left to TestThoroughBrowserPagesAreAccessible.
func TestBrowserMainPagesAreAccessible(t *testing.T) {
	t.Parallel()
	in := beginInspection(t)
	in.signIn("admin")
	in.inspectAll("/", "/submissions/2", "/problems/sum")

	// A check that cannot fail would pass too.
	b := in.tabs[0]
	b.evaluate(`document.querySelector("main").append(document.createElement("button")), ""`)
	if found := b.call(findings, nil); !strings.Contains(found, "button-name") {
		t.Errorf("a button without a name gives %q", found)
	}
}
