package server_test

import (
	"encoding/base64"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const (
	hostileStatement = "Add up the $a_i$: $$\\sum_{i=1}^{n} a_i \\in \\mathbb{Z}$$ It costs $5.\n\n" +
		`<img src="//example.invalid/a.png" onerror="window.hacked = 1"><script>window.hacked = 1</script><span id="submit"></span>` + "\n\n" +
		`$\href{javascript:window.hacked=1}{x}$ $<img src=x onerror=window.hacked=1>$ $\pmb{x} \fcolorbox{red}{blue}{y}$ $\frac{$`
	hostileImage = `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><script>top.hacked = 1</script><rect width="60" height="20" fill="teal"/></svg>`
	rightTotal   = "class Solution:\n    def total(self, a):\n        return sum(a)\n"
)

// chooseFile does what the browser's own dialog would.
func (b browser) chooseFile(selector, name, mediaType, content string) {
	b.t.Helper()
	b.until(`(() => {
		const chosen = new DataTransfer(), bytes = Uint8Array.from(atob("` + base64.StdEncoding.EncodeToString([]byte(content)) + `"), (c) => c.charCodeAt(0));
		chosen.items.add(new File([bytes], ` + scriptString(name) + `, {type: ` + scriptString(mediaType) + `}));
		return Object.assign(` + queryScript(selector) + `, {files: chosen.files}).dispatchEvent(new Event("change", {bubbles: true}));
	})()`)
}

func (b browser) writeProgram(source string) {
	b.t.Helper()
	b.until(queryScript("[data-role=reference] .editor") + `.shadowRoot.querySelector(".cm-content").focus(), true`)
	b.press("a")
	b.paste(source)
	b.holds("[data-role=reference] textarea", source)
}

func (b browser) startDraft(kind, title string) {
	b.t.Helper()
	b.visit("/admin/problems")
	b.follow(`a[href="/admin/new"]`)
	b.click("[name=kind][value=" + kind + "]")
	b.fill("[name=title]", title)
	b.follow("#new-problem button")
}

func (b browser) becomeLearner() {
	b.t.Helper()
	b.click("#account-menu")
	b.follow("#sign-out")
	b.visit("/register")
	b.enter("mei")
}

func TestBrowserTeacherWritesAProblemAndALearnerSolvesIt(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	b := browserOf(t, site, site.SetupPath, "teacher")
	b.startDraft("function", "Grand Total")

	b.fill("[name=statement_en]", hostileStatement)
	b.sees("#statement-en .shown-back .display:has(math)", "∑", "ℤ")
	b.chooseFile("#attachment", "a plot.svg", "image/svg+xml", hostileImage)
	b.until(queryScript("#statement-en .shown-back img") + ".naturalWidth === 60")

	// What was understood is shown back, and the untouched reference follows the signature.
	b.fill("[name=signature]", "long total(int[] a)")
	b.sees("#understood .notice.bad")
	b.fill("[name=constraints]", "1 <= a.length <= 1000\n0 <= a[i] <= 100")
	b.sees("#understood", "a.length", "def total(")
	b.until(queryScript("[name=reference_source]") + `.value.includes("def total(")`)
	b.writeProgram(rightTotal)

	// A refusal names the rule and loses nothing.
	b.fill("[name=example_input]", "[1,200]")
	b.click("#publish")
	b.sees(".save-bar [role=alert]", "200", "100")
	b.fill("[name=example_input]", "[1,20]")
	b.fill("[name=tags]", "array, 前缀和")
	b.follow("#try")
	b.sees("#statement", "learners do not see", "[1,20]", "21")
	b.chooseLanguage("python")
	b.writeCode(rightTotal)
	b.click("button#submit")
	b.sees("#result", "Accepted", "not recorded")

	b.click("#statement-tab")
	b.follow(".unlisted a")
	b.click("#solutions summary")
	b.follow("#solutions button")
	b.fill("[name=name]", "plain")
	b.until(`Object.assign(` + queryScript("[name=language]") + `, {value: "python"}).dispatchEvent(new Event("change"))`)
	b.writeProgram(rightTotal)
	b.follow("#solution .primary")
	b.sees("#solutions", "plain")
	b.click("#checker summary")
	b.click("#checker [data-starter]")
	b.until(queryScript("[name=checker_source]") + `.value.includes("42")`)
	b.until(queryScript("#checker .editor") + `.shadowRoot.querySelector(".cm-line span[class]")`)
	b.until(queryScript("#checker .editor") + `.shadowRoot.querySelector(".cm-content").focus(), true`)
	b.press("z")
	b.holds("[name=checker_source]", "")
	b.follow("#publish")
	b.sees("#revisions", "revision 1")
	b.sees("#draft-health h2", "Sound")
	b.do(chromedp.EmulateViewport(360, 740))
	for _, path := range []string{"new", "import", "audit", "problems", "problems/sum/edit", "problems/grand-total/tests", "problems/grand-total/edit"} {
		b.visit("/admin/" + path)
		b.until(`document.querySelectorAll(".more details").forEach((part) => part.open = true), document.documentElement.scrollWidth <= innerWidth`)
	}
	b.do(chromedp.EmulateViewport(1360, 900))

	b.becomeLearner()
	b.submit("grand-total", rightTotal, "Accepted")
	b.click("#statement-tab")
	b.sees("#statement", "It costs $5.")
	b.until(`[...document.querySelectorAll("#statement .unreadable")].map((formula) => formula.textContent).join() === "\\frac{"`)
	b.until(`document.querySelectorAll("#statement math").length >= 4 && ` + queryScript("#statement img") + ".naturalWidth === 60")
	b.until(`!window.hacked && !document.querySelector("#statement :is(script, [onerror], [href^=javascript])")`)
}

// solveTheExampleOf publishes the problem that a kind's draft starts as, with the templates of some programs.
// Its statement must show sample.
func solveTheExampleOf(t *testing.T, kind, sample string, roles ...string) {
	t.Helper()
	site := sitetest.Start(t)
	b := browserOf(t, site, site.SetupPath, "teacher")
	b.startDraft(kind, kind)
	reference := b.evaluate(queryScript("[name=reference_source]") + ".value")
	for _, role := range roles {
		b.click("#" + role + " summary")
		b.click("#" + role + " [data-starter]")
		b.until(queryScript("[name="+role+"_source]") + ".value")
	}
	b.follow("#publish")
	if kind == "interactive" {
		b.sees("#only-examples")
	} else {
		b.sees("#draft-health", "of which generated")
	}
	b.follow("#revisions a")
	b.sees("#statement .example", sample)
	b.chooseLanguage("python")
	b.writeCode(reference)
	b.click("#run")
	b.sees("#output", "Passed")
	b.click("#submit")
	b.sees("#result .result h2", "Accepted")
}

// The other kinds have generated tests, and are left to TestThoroughBrowserPublishesEachExampleWithTheTemplates.
func TestBrowserPublishesTheInteractiveExample(t *testing.T) {
	t.Parallel()
	solveTheExampleOf(t, "interactive", "lower")
}

func TestBrowserImportsAZipAndALearnerSolvesIt(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	b := browserOf(t, site, site.SetupPath, "teacher")
	b.follow(`a[href="/admin/import"]`)
	b.chooseFile("[name=file]", "twice.zip", "application/zip", "Rar!\x1a\x07\x00 and so on")
	b.click("#import button")
	b.sees("#import [role=alert]", "RAR")
	b.click("[name=publish]")
	b.chooseFile("[name=file]", "twice.zip", "application/zip", sitetest.Zip(t,
		"problem.yaml", "name: Twice\nsource: Autumn Round\n",
		"problem_statement/problem.en.tex", "\\problemname{Twice}\nPrint $2 \\cdot n$.\n\\section*{Input}\nAn integer $n$, $1 \\le n \\le 10^9$.\n",
		"data/sample/1.in", "2\r\n", "data/sample/1.ans", "4\r\n", "data/secret/1.in", "50\n", "data/secret/1.ans", "100\n",
	))
	b.click("#import button")
	b.sees("#imported", "Twice", "Published", "2 tests")

	b.visit("/admin/problems/twice/tests")
	b.chooseFile("[name=file]", "more.zip", "application/zip", sitetest.Zip(t,
		"a.in", "7\n", "a.out", "14\n", "b.in", "50\n", "b.out", "100\n", "c.in", "8\n", "notes.pdf", "x",
	))
	b.follow("#upload-tests button")
	b.sees("main", "The same input as", "notes.pdf")
	b.follow("#apply")
	b.click("[name=names][value=a]")
	b.follow("#chosen [value=sample]")
	b.sees("#stored-tests tbody tr:last-child", "Example")
	b.follow("#unpublished button")
	b.sees("#toasts", "Revision 2")
	b.visit("/admin/audit")
	b.sees("#audit", "teacher", "Twice", "revision 2")

	b.becomeLearner()
	b.submit("twice", "import sys\nprint('thinking', file=sys.stderr)\nprint(int(input()) ** 2)\n", "Wrong Answer")
	b.sees("#result", `has "49"`, "Standard error", "thinking")
	b.submit("twice", "print(2 * int(input()))\n", "Accepted")
	b.click("#statement-tab")
	b.sees("#statement", "Autumn Round", "Input", "Output")
	b.sees("#statement .math:has(math)")
}
