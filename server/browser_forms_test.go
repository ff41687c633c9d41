package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// doubleClick lets the site answer between its clicks, which shows as the element answer. The second must send no form.
func (b browser) doubleClick(selector, answer string) {
	b.t.Helper()
	b.sees(selector)
	var x, y float64
	_, err := fmt.Sscan(b.call(`(selector) => {
		const button = document.querySelector(selector);
		button.scrollIntoView({block: "center"});
		const {x, y, width, height} = button.getBoundingClientRect();
		return (x + width / 2) + " " + (y + height / 2);
	}`, selector), &x, &y)
	b.must(err)
	click := func(count int64) {
		for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			event := input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: "left", ClickCount: count}
			_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, event)
			b.must(err)
		}
	}
	click(1)
	b.sees(answer)
	b.until(`window.sent = false, addEventListener("submit", () => window.sent = true, true), true`)
	click(2)
	b.until("window.sent === false")
}

// move runs a script that leaves the page, and waits for the next.
func (b browser) move(script string) {
	b.t.Helper()
	b.until(`window.leaving = true, addEventListener("pageshow", () => window.leaving = false), true`)
	b.evaluate(`setTimeout(() => ` + script + `), ""`)
	b.until("!window.leaving")
}

// holdReplies keeps each reply from the page's script until letReplyThrough, or loses it.
func (b browser) holdReplies() {
	b.t.Helper()
	b.evaluate(`window.realFetch = fetch, window.fetch = async (...request) => {
		const reply = await realFetch(...request);
		window.fetch = realFetch;
		await new Promise((resolve, reject) => window.held = {resolve, reject});
		return reply;
	}, window.held = null, ""`)
}

func (b browser) letReplyThrough() { b.t.Helper(); b.until(`held && (held.resolve(), true)`) }
func (b browser) loseReply()       { b.t.Helper(); b.until(`held && (held.reject(), true)`) }

func TestBrowserSubmitsOnceAndAsItsOwnUser(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei, arun := site.Learner("mei"), site.Learner("arun")
	b := browserOf(t, site, "/signin?next=/problems/sum", "mei")
	b.chooseLanguage("python")
	b.writeCode(sitetest.RightSum)
	b.doubleClick("#submit", "#result [data-submission]")
	b.sees("#result .result h2", "Accepted")
	mei.Get("/submissions").Has("items.#", "1")

	// The same code again is deliberate, but not when the reply was lost.
	b.holdReplies()
	b.click("#submit")
	b.loseReply()
	b.sees("#result .notice.bad")
	b.click("#submit")
	b.sees(`#result [data-submission="2"]`)
	mei.Get("/submissions").Has("items.#", "2")

	second := b.newTab()
	second.visit("/")
	second.click("#account-menu")
	second.follow("#sign-out")
	b.inFront().click("#submit")
	b.sees("#result [data-sign-in]")
	second.inFront().visit("/signin")
	second.enter("arun")
	b.inFront().click("#submit")
	b.sees("#result", "signed in as arun")
	b.hasCode(sitetest.RightSum)
	arun.Get("/submissions").Has("items.#", "0")
}

func TestBrowserReloadAndBackRepeatNothing(t *testing.T) {
	t.Parallel()
	const tokens = `document.querySelectorAll("[action$=revoke]").length`
	site := sitetest.Start(t)
	root := site.Admin("root")
	b := browserOf(t, site, "/signin?next=/settings", "root")
	b.fill("[name=label]", "laptop")
	b.doubleClick("#make-token", "#secret")
	secret := b.evaluate(queryScript("#secret") + ".textContent")
	b.move("location.reload()")
	b.sees("#secret", secret)
	b.visit("/settings")
	b.until(tokens + " === 2")
	b.fill("[name=label]", "laptop")
	b.follow("#make-token")
	b.until(tokens + " === 3")

	b.visit("/lists/new")
	b.fill("[name=title]", "Warm-up")
	b.fill("[name=lines]", "sum")
	b.follow("#list-form button")
	made := b.evaluate("location.pathname")
	b.move("history.back()")
	b.holds("[name=title]", "Warm-up")
	b.follow("#list-form button")
	b.until("location.pathname === " + scriptString(made))
	b.move("history.back()")
	b.fill("[name=title]", "Cool-down")
	b.follow("#list-form button")
	b.sees("h1", "Cool-down")
	if lists := root.Get("/lists").Body; strings.Count(lists, "Warm-up") != 1 {
		t.Errorf("the lists are %s", lists)
	}
}

func TestBrowserSavesOnlyWhatWasTypedAndKeepsTheRest(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	root := site.Admin("root")
	b := browserOf(t, site, "/admin/site", "root")
	root.Call("PATCH /settings/site", sitetest.Fields{"registration_open": false}).Is(http.StatusOK)

	b.fill("[name=name]", "North ")
	b.holdReplies()
	b.do(chromedp.KeyEvent("\r"))
	b.until("held")
	b.paste("Campus")
	b.letReplyThrough()
	b.sees("#general [data-refusal]", "not saved yet")
	b.until(`document.activeElement.value === "North Campus"`)
	root.Get("/settings/site").Has("name", "North").Has("registration_open", "false")

	// Saving one form reloads the page, and must not cost what was typed into another.
	b.fill("[name=client_id]", "half typed")
	b.follow("#general button")
	root.Get("/settings/site").Has("name", "North Campus").Has("registration_open", "false")
	b.holds("[name=client_id]", "half typed")

	root.Call("PATCH /settings/site", sitetest.Fields{"name": "South Campus"}).Is(http.StatusOK)
	b.fill("[name=name]", "East Campus")
	b.doubleClick("#general button", "#general [data-refusal]")
	b.sees("#general [data-refusal]", "Name of the site", "South Campus")
	b.holds("[name=name]", "East Campus")
	root.Get("/settings/site").Has("name", "South Campus")
	b.follow("#general button")
	root.Get("/settings/site").Has("name", "East Campus")
}
