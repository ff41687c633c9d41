package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// inEditor finds an element of the editor's shadow root.
func inEditor(selector string) string {
	return `document.querySelector("#editor").shadowRoot.querySelector(` + scriptString(selector) + `)`
}

func fetchedScript(stem string) string {
	return `performance.getEntriesByType("resource").some(({name}) => name.includes(` + scriptString(stem) + `))`
}

func (b browser) inFront() browser {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{})
	b.must(err)
	return b
}

func TestBrowserDraftsSurviveTabsAndFullStorage(t *testing.T) {
	t.Parallel()
	first := browserOf(t, sitetest.Start(t), "/register?next=/problems/sum", "mei")
	first.chooseLanguage("python")
	first.writeCode("# one")

	// Each tab follows the other, and can undo that.
	second := first.newTab()
	second.visit("/problems/sum")
	second.hasCode("# one")
	second.writeCode("# two")
	second.fill("#input", "7\n8")
	first.inFront().hasCode("# two")
	first.holds("#input", "7\n8")
	first.until(editorScript + ".focus(), true")
	first.press("z")
	second.inFront().hasCode("# one")

	// A tab that ends without warning has lost nothing.
	second.writeCode("# last words")
	first.inFront().hasCode("# last words")
	_, _ = chromedp.Call(second.ctx, page.Close, cdp.Empty{}) // The tab may go before it answers.
	first.do(chromedp.Reload())
	first.hasCode("# last words")

	// What a reset replaced outlasts the page.
	first.click("#reset")
	first.do(chromedp.Reload())
	first.until(editorScript + `.textContent.includes("def sum")`)
	first.click("#editor-menu")
	first.click("#restore")
	first.hasCode("# last words")

	first.until(`(() => {
		for (let size = 1 << 22, n = 0; size; ) try { localStorage.setItem("other " + n++, "x".repeat(size)) } catch { size >>= 1 }
		return true
	})()`)
	long := "# " + strings.Repeat("no room ", 20) + "left"
	first.until(queryScript("#saved") + `.textContent = "", true`)
	first.until(editorScript + ".focus(), true")
	first.writeCode(long)
	first.sees("#saved", "Draft saved")
	first.until(`!JSON.stringify(Object.values(localStorage).filter((text) => text[0] !== "x")).includes("no room")`)
	first.do(chromedp.Reload())
	first.hasCode(long)
}

func TestBrowserCompletesMarksAndSpeaksVim(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	b := browserOf(t, site, "/register?next=/problems/sum", "mei")
	b.chooseLanguage("python")
	b.until(inEditor(`[data-language="python"]`))
	for _, c := range []struct{ before, typed, want string }{
		{"x = 1\n", "nonl", "nonlocal"}, {"running_total = 1\n", "runn", "running_total"}, {"q = ", "defaultd", "defaultdict"}, {"heapq.", "nsm", "nsmallest"}, {"q.", "popl", "popleft"},
	} {
		b.writeCode(c.before)
		b.do(chromedp.KeyEvent(c.typed))
		// The list ignores keys for a moment after it opens, and until then Tab would indent.
		b.until(`(window.opened = ` + inEditor("li[aria-selected]") + `?.textContent === ` + scriptString(c.want) + ` ? window.opened || Date.now() : 0) && Date.now() - opened > 300`)
		b.until("window.opened = 0, true")
		b.do(chromedp.KeyEvent(kb.Tab))
		b.hasCode(c.before + c.want)
	}

	b.writeCode("class Solution:\n    def sum(self, a, b):\n        return [a][b]\n")
	b.click("#submit")
	b.until(inEditor(".cm-lintRange-error") + `.closest(".cm-line").textContent.includes("[a][b]")`)

	b.until("!" + fetchedScript("editor-vim"))
	b.click("#editor-menu")
	b.click("#option-vim")
	b.writeCode("one\ntwo")
	b.do(chromedp.Reload())
	b.until(inEditor(".cm-vim-panel"))
	b.until(editorScript + ".focus(), true")
	// KeyEvent sends a letter's character even when its key has been handled.
	for _, key := range "ddx" {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: string(key), Text: string(key)})
		b.must(err)
	}
	b.hasCode("wo")
	b.do(chromedp.KeyEvent(kb.Escape + kb.Tab))
	b.until(`document.activeElement.id === "row-splitter"`)
}

// Each compiler words its log differently.
func TestBrowserMarksCompileErrors(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	b := browserOf(t, site, "/register?next=/problems/sum", "mei")
	for language, form := range map[string]string{
		"c":          "long long sum(long long a, long long b) {\n%s;\n}",
		"cpp":        "class Solution { public: long long sum(long long a, long long b) {\n%s;\n} };",
		"go":         "func sum(a int64, b int64) int64 {\n%s\n}",
		"java":       "class Solution { public long sum(long a, long b) {\n%s;\n} }",
		"javascript": "function sum(a, b) {\n%s oops;\n}",
		"python":     "class Solution:\n  def sum(self, a, b):\n%s oops",
		"rust":       "impl Solution { pub fn sum(a: i64, b: i64) -> i64 {\n%s;\n} }",
	} {
		t.Run(language, func(t *testing.T) {
			judgetest.Need(t, site.Config.Judge, language)
			b := browser{t: t, ctx: b.ctx, site: site}
			b.chooseLanguage(language)
			b.writeCode(fmt.Sprintf(form, "    return a + missing"))
			b.click("#run")
			b.sees("#output", "Compile Error")
			b.until(inEditor(".cm-lintRange-error") + `.closest(".cm-line").textContent.includes("missing") && ` + inEditor(".cm-lint-marker-error"))
		})
	}
}

func TestBrowserReadsAnEditorialAndShares(t *testing.T) {
	t.Parallel()
	b := browserOf(t, startWithBuiltIns(t), "/register?next=/problems/poker-straight", "mei")
	b.chooseLanguage("python")
	b.until("!" + fetchedScript("/editorial"))
	b.click("#editorial-tab")
	hidden := func(selector string) { t.Helper(); b.until("!" + queryScript(selector) + ".checkVisibility()") }
	b.sees("#editorial", "Hint 1 of")
	hidden(".editorial-hints > :nth-child(2)")
	b.click(".editorial-hints summary")
	b.sees(".editorial-hints > :nth-child(2)", "Hint 2 of")
	hidden(".approach h2")
	b.click(".editorial-answers > summary")
	b.until(queryScript(".code-tabs") + ".scrollIntoView(), true")
	b.sees(".code-tabs [role=tabpanel]:not([hidden]) .code-keyword")
	b.until("!" + fetchedScript("/rust-"))

	// The code that it shows is accepted.
	b.writeCode(straightAllowingRepeats)
	b.click("#submit")
	b.sees("#result h2", "Wrong Answer")
	b.click("#editorial-tab")
	b.click(".code-tabs [role=tabpanel]:not([hidden]) [data-load]")
	b.click("#submit")
	b.sees("#result", "Accepted", "Nobody else has solved this in Python")

	b.click(".sharing summary")
	b.fill(".sharing textarea", "From the editorial.")
	b.click(".sharing .primary")
	b.sees(".sharing summary", "You have shared")
	b.click("#result [data-opens]")
	b.sees("#shared", "mei", "From the editorial.", "IsContinuous")
	b.click("#shared .danger")
	b.sees("#shared", "no longer shared")

	b.click("#history-tab")
	b.click("#history .row-action a")
	b.sees("#changed-lines", "#1", "#2", `print("ranks", ranks)`)
}
