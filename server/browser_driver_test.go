package server_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/input"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// browserPatience bounds each wait. It is generous, since a busy machine may be preparing compilers.
const browserPatience = 90 * time.Second

// editorScript finds the editable element, which is in a shadow root.
const editorScript = `document.querySelector("#editor").shadowRoot.querySelector(".cm-content")`

// browser is one person's Chromium. Its methods fail the test, as do a script's
// error, a violation of the content security policy and a request to another host.
type browser struct {
	t    *testing.T
	ctx  context.Context //nolint:containedctx // In chromedp, the context is the tab.
	site *sitetest.Site
}

// openBrowser has cookies and storage of its own.
func openBrowser(t *testing.T, site *sitetest.Site) browser {
	t.Helper()
	return browser{t: t, ctx: chromium.context(t), site: site}.newTab(chromedp.WithNewBrowserContext())
}

// newTab shares the browser's cookies and storage.
func (b browser) newTab(options ...chromedp.ContextOption) browser {
	t := b.t
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, options...)
	var guard sync.Mutex
	var complaints []string
	t.Cleanup(func() {
		closeTab()
		guard.Lock()
		defer guard.Unlock()
		for _, complaint := range complaints {
			t.Errorf("the browser reports: %s", complaint)
		}
	})
	b.ctx = ctx
	b.must(chromedp.Listen(ctx, func(event any) {
		if complaint := b.complaintAbout(event); complaint != "" {
			guard.Lock()
			defer guard.Unlock()
			complaints = append(complaints, complaint)
		}
	}))
	// chromedp has every style sheet watched, which no test asks about.
	_, err := chromedp.Call(ctx, css.Disable, cdp.Empty{})
	b.must(err)
	return b
}

func (b browser) complaintAbout(event any) string {
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		return fmt.Sprintf("an exception: %s %+v", event.ExceptionDetails.Text, event.ExceptionDetails.Exception)
	case *runtime.EventConsoleAPICalled:
		return fmt.Sprintf("console.%s: %+v", event.Type, event.Args[0])
	case *page.EventJavascriptDialogOpening:
		return "a dialog: " + event.Message
	case *cdplog.EventEntryAdded:
		// The browser also logs the refusals that tests provoke.
		provoked := func(status string) bool { return strings.Contains(event.Entry.Text, "status of "+status) }
		if event.Entry.Level == "error" && !slices.ContainsFunc([]string{"401", "409", "422"}, provoked) {
			return event.Entry.Text + " " + event.Entry.URL
		}
	case *network.EventRequestWillBeSent:
		if url := event.Request.URL; !strings.HasPrefix(url, b.site.URL+"/") && !strings.HasPrefix(url, "data:") {
			return "a request to " + url
		}
	}
	return ""
}

func (b browser) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, browserPatience)
	defer cancel()
	b.must(chromedp.Do(ctx, steps...))
}

func scriptString(text string) string {
	quoted, _ := json.Marshal(text) //nolint:errchkjson // A string always has an encoding.
	return string(quoted)
}

func queryScript(selector string) string {
	return "document.querySelector(" + scriptString(selector) + ")"
}

// until waits for a script to give a true value, across any change of page.
func (b browser) until(script string) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, browserPatience)
	defer cancel()
	// Each look costs CPU time, so a long wait has fewer.
	for pause := 5 * time.Millisecond; ; pause = min(pause*3/2, 150*time.Millisecond) {
		holds, err := chromedp.Run(ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && !!(`+script+`)`))
		if holds {
			return
		}
		if ctx.Err() != nil {
			shown, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`location.href + "\n" + document.body.innerText`))
			b.t.Fatalf("waited in vain for %s (%v) on %.3000s", script, err, shown)
		}
		time.Sleep(pause)
	}
}

func (b browser) visit(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.site.URL + path))
}

// sees waits until an element is visible and shows all the texts.
func (b browser) sees(selector string, texts ...string) {
	b.t.Helper()
	conditions := []string{queryScript(selector) + ".checkVisibility()"}
	for _, text := range texts {
		conditions = append(conditions, queryScript(selector)+".innerText.includes("+scriptString(text)+")")
	}
	b.until(strings.Join(conditions, " && "))
}

func (b browser) holds(selector, text string) {
	b.t.Helper()
	b.until(queryScript(selector) + ".value === " + scriptString(text))
}

func (b browser) click(selector string) {
	b.t.Helper()
	b.sees(selector)
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// follow clicks something that leads to a new page, and waits for that page.
func (b browser) follow(selector string) {
	b.t.Helper()
	b.until("window.leaving = true")
	b.click(selector)
	b.until("!window.leaving")
}

func (b browser) press(key string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
}

func (b browser) paste(text string) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	b.must(err)
}

func (b browser) fill(selector, text string) {
	b.t.Helper()
	b.sees(selector)
	b.until(queryScript(selector) + ".focus(), " + queryScript(selector) + ".select(), true")
	b.paste(text)
}

func (b browser) chooseLanguage(id string) {
	b.t.Helper()
	b.until(`Object.assign(` + queryScript("#language") + `, {value: ` + scriptString(id) + `}).dispatchEvent(new Event("change"))`)
}

func (b browser) writeCode(source string) {
	b.t.Helper()
	b.until(editorScript + ".focus(), true")
	b.press("a")
	b.paste(source)
	b.hasCode(source)
}

func (b browser) hasCode(source string) {
	b.t.Helper()
	b.until("[..." + editorScript + `.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n") === ` + scriptString(source))
}

// enter fills in the form that signs in, registers or makes the first admin.
func (b browser) enter(name string) {
	b.t.Helper()
	b.fill("[name=name]", name)
	b.fill("[name=password]", sitetest.Password)
	b.follow(".gate button")
	b.sees("#account-menu", name)
}

func (b browser) submit(slug, source, verdict string) {
	b.t.Helper()
	b.visit("/problems/" + slug)
	b.chooseLanguage("python")
	b.writeCode(source)
	b.click("#submit")
	b.sees("#result .result h2", verdict)
}

func (b browser) evaluate(script string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](script))
	b.must(err)
	return text
}
