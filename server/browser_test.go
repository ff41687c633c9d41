package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const (
	straightAllowingRepeats = `class Solution:
    def IsContinuous(self, numbers):
        ranks = [n for n in numbers if n]
        print("ranks", ranks)
        return max(ranks) - min(ranks) < 5
`
	rightStraight = `class Solution:
    def IsContinuous(self, numbers):
        ranks = [n for n in numbers if n]
        return len(set(ranks)) == len(ranks) and max(ranks) - min(ranks) < 5
`
	// sumButForOneInput is wrong where no generator, and so no fresh test, goes.
	sumButForOneInput = "class Solution:\n    def sum(self, a, b):\n        return 0 if a == -9007199254740993 else a + b\n"
	thatOneInput      = "-9007199254740993\n0"
)

func startWithBuiltIns(t *testing.T) *sitetest.Site {
	t.Helper()
	return sitetest.Start(t, func(c *server.Config) { c.Problems = append(problems.All(), c.Problems...) })
}

func browserOf(t *testing.T, site *sitetest.Site, path, name string) browser {
	t.Helper()
	b := openBrowser(t, site)
	b.visit(path)
	b.enter(name)
	return b
}

func TestBrowserLearnerSolvesAProblem(t *testing.T) {
	t.Parallel()
	site := startWithBuiltIns(t)
	b := openBrowser(t, site)

	// A visitor finds a problem, and registers without losing the page or the code.
	b.visit("/")
	b.follow(`.hero a[href="/problems"]`)
	b.fill("[name=q]", "jz61")
	b.until(`document.querySelectorAll("#problem-list tbody tr").length === 1`)
	b.follow("#problem-list a.title")
	b.sees("#statement", "Poker Straight", "[6,0,2,0,4]", "at most four jokers")
	b.until(editorScript + `.textContent.includes("IsContinuous")`)
	b.chooseLanguage("python")
	b.writeCode(straightAllowingRepeats)
	b.click("#run")
	b.follow("#output [data-sign-in]")
	b.follow(`.gate a[href^="/register"]`)
	b.enter("mei")
	b.hasCode(straightAllowingRepeats)

	// Run judges the examples, names the rule that a typed input breaks, and has the reference answer a legal one.
	b.click("#run")
	b.sees("#output", "Wrong Answer", "3 of 4", "[1,0,0,1,0]", "ranks [1, 1]")
	b.click("#inputs-tab")
	b.fill("#input", "[0,0,0,0,0]")
	b.press("'")
	b.sees("#input-refusal", "at most four jokers")
	b.holds("#input", "[0,0,0,0,0]")
	b.fill("#input", "输入：numbers = [7，7，8，9，10]")
	b.press("'")
	b.sees("#ran-0", "[7,7,8,9,10]")
	b.sees("#ran-0 .expected mark", "false")
	b.sees("#ran-0 .actual mark", "true")

	// A traceback has the learner's line numbers.
	b.writeCode("class Solution:\n    def IsContinuous(self, numbers):\n        return numbers[5]\n")
	b.click("#run")
	b.sees("#output pre.log", "line 3", "IndexError")

	b.writeCode(straightAllowingRepeats)
	b.press(kb.Enter)
	b.sees("#result .result", "Wrong Answer", "ms", "MiB", "Expected", "Actual", "ranks [")
	b.click("#output-tab")
	b.sees("#output", "Run your code")
	for range 2 {
		b.submit("poker-straight", rightStraight, "Accepted")
	}
	b.click("#statement-tab")
	b.sees("#solved")

	// A past submission reopens, its code loads, and that can be undone.
	b.click("#history-tab")
	b.click("#history tr:nth-child(3) [data-reopen]")
	b.sees("#result h2", "Wrong Answer")
	b.click("#result [data-load]")
	b.hasCode(straightAllowingRepeats)
	b.click(".toast button")
	b.hasCode(rightStraight)
	b.visit("/submissions/1")
	b.follow("[data-load]")
	b.hasCode(straightAllowingRepeats)

	b.visit("/leaderboard")
	b.sees("#leaderboard .own", "mei You\t1\t10")
}

func TestBrowserShowsLiveProgress(t *testing.T) {
	t.Parallel()
	b := browserOf(t, sitetest.Start(t), "/register", "mei")
	b.visit("/problems/sum")
	b.chooseLanguage("python")
	b.writeCode("import time\nclass Solution:\n    def sum(self, a, b):\n        time.sleep(0.1)\n        return a + b\n")
	b.until(`window.steps = new Set(), new MutationObserver(() => steps.add(document.querySelector("#result progress")?.value))
		.observe(document.body, {childList: true, subtree: true}), true`)
	b.click("#submit")
	b.sees("#result .result h2", "Accepted")
	b.until(`[...steps].some((passed) => passed > 0)`)
}

// Each waiting submission has a stream, and a browser opens only six connections to a site.
func TestBrowserStaysUsableWhileSubmissionsWait(t *testing.T) {
	t.Parallel()
	b := browserOf(t, sitetest.Start(t, func(c *server.Config) { c.Workers = 0 }), "/register?next=/problems/sum", "mei")
	for i := range 8 {
		// The same code again at once would be a double click.
		b.writeCode(strings.Repeat("x", i+1))
		b.click("#submit")
		b.sees("#result .progress", "Queued")
	}
	b.click("#history-tab")
	b.until(`document.querySelectorAll("#history tbody tr").length === 8`)
}

func TestBrowserAdminAddsATestAndTheLeaderboardFollows(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei := site.Learner("mei")
	mei.Await(mei.Submit(sitetest.Sum, sumButForOneInput), "AC")

	b := browserOf(t, site, site.SetupPath, "teacher")
	b.sees("#isolation", "In force")
	b.visit("/leaderboard")
	b.sees("#leaderboard", "mei")
	b.visit("/admin/problems")
	b.follow(`a[href="/admin/problems/sum/tests"]`)
	b.sees("#stored-tests", "example-1")
	b.sees("#own-tests", "Generated")

	b.fill("[name=input]", thatOneInput)
	b.fill("[name=expected]", "-9007199254740992")
	b.click("#test-form button")
	b.sees("#test-form [role=alert]", "-9007199254740993", "-9007199254740992")
	b.holds("[name=input]", thatOneInput)
	b.fill("[name=expected]", "")
	b.follow("#test-form button")
	b.sees("#added-tests", "-9007199254740993")

	rejudge := func() {
		t.Helper()
		b.follow("#rejudge button")
		b.sees("#up-to-date")
		b.visit("/leaderboard")
	}
	rejudge()
	b.sees("main", "Nobody has solved")

	b.visit("/admin/problems/sum/tests")
	b.follow("#added-tests form a")
	b.holds("[name=input]", thatOneInput)
	b.fill("[name=input]", "-40\n2")
	b.follow("#test-form button")
	b.sees("#added-tests", "-38")
	b.until("window.confirm = () => true")
	b.follow("#added-tests button")
	b.sees("main", "No tests have been added")
	rejudge()
	b.sees("#leaderboard", "mei")
}

func TestBrowserKeepsDrafts(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	judgetest.Need(t, site.Config.Judge, "cpp")
	pythonStub, _ := judge.Stub("python", sitetest.Problems().Loaded()[0])
	b := browserOf(t, site, "/register?next=/problems/sum", "mei")

	// Per language, across a switch and a reload, with the test cases.
	b.chooseLanguage("python")
	b.writeCode("# mei's Python")
	b.fill("#input", "9007199254740993\n2")
	b.chooseLanguage("cpp")
	b.writeCode("// mei's C++")
	b.chooseLanguage("python")
	b.hasCode("# mei's Python")
	b.chooseLanguage("cpp")
	b.do(chromedp.Reload())
	b.hasCode("// mei's C++")
	b.holds("#input", "9007199254740993\n2")
	b.chooseLanguage("python")
	b.hasCode("# mei's Python")

	// No script on the way rounds a 64-bit integer.
	b.writeCode(sitetest.WrongSum)
	b.click("#run")
	b.sees("#ran-0 .case-input", "9007199254740993")
	b.sees("#ran-0 .expected", "9007199254740995")
	b.sees("#ran-0 .actual", "9007199254740991")

	// Per problem.
	b.visit("/problems/largest")
	b.until(editorScript + `.textContent.includes("def largest")`)

	// Across an expired sign-in.
	b.visit("/problems/sum")
	_, err := chromedp.Call(b.ctx, network.ClearBrowserCookies, cdp.Empty{})
	b.must(err)
	b.writeCode("# typed after it expired")
	b.click("#submit")
	b.follow("#result [data-sign-in]")
	b.enter("mei")
	b.hasCode("# typed after it expired")

	// Reset, and its undoing by keyboard.
	b.click("#reset")
	b.hasCode(pythonStub)
	b.until(editorScript + ".focus(), true")
	b.press("z")
	b.hasCode("# typed after it expired")

	// Per user; and what a visitor types takes the place of an older draft only with a way back.
	signOut := func() {
		t.Helper()
		b.click("#account-menu")
		b.follow("#sign-out")
	}
	signOut()
	b.visit("/register?next=/problems/sum")
	b.enter("arun")
	b.hasCode(pythonStub)
	signOut()
	b.visit("/problems/sum")
	b.hasCode(pythonStub)
	b.writeCode("# typed as a visitor")
	b.follow(`.masthead a[href^="/signin"]`)
	b.enter("mei")
	b.hasCode("# typed as a visitor")
	b.click(".toast button")
	b.hasCode("# typed after it expired")
}

func TestBrowserKeepsUsersTextInert(t *testing.T) {
	t.Parallel()
	const (
		markup  = `"'></textarea></pre><img class=injected src=x onerror=alert(1)>`
		formula = `\{a_i\} \\ b_j * c_k * \frac{1}{2}`
	)
	site := sitetest.Start(t)
	admin := site.Admin("admin")
	admin.Call("POST /problems", sitetest.Fields{"slug": "echo", "kind": "stdio", "title": sitetest.Fields{"en": "Echo"}}).Is(http.StatusCreated)
	admin.Put("/problems/echo/draft/about", sitetest.Fields{
		"title": sitetest.Fields{"en": markup}, "difficulty": "easy",
		"statement": sitetest.Fields{"en": "$" + formula + "$\n\n" + strings.Replace(markup, "src=x", `src="data:image/png;base64,AAAA"`, 1)},
	})
	admin.Put("/problems/echo/draft/programs/reference", sitetest.Fields{"language": "python", "source": "print(input())"})
	admin.Call("POST /problems/echo/batches/paste", sitetest.Fields{"input": markup}).Is(http.StatusCreated)
	admin.Call("POST /problems/echo/batches/1/apply", sitetest.Fields{"sample": true}).Is(http.StatusOK)
	admin.Call("POST /problems/echo/draft/publish", nil).Is(http.StatusOK)

	b := openBrowser(t, site)
	inert := func(selectors ...string) {
		t.Helper()
		for _, selector := range selectors {
			b.sees(selector, "<img class=injected")
		}
		b.until(`!document.querySelector(".injected, [onerror]")`)
	}
	b.visit("/register")
	b.fill("[name=name]", "<img src=x onerror=alert(1)>")
	b.fill("[name=password]", sitetest.Password)
	b.click(".gate button")
	b.sees(".gate [role=alert]", "but not '<'")
	b.enter("mei")
	inert("#problem-list")

	b.submit("echo", "import sys\nline = input()\nprint(line, line)\nprint(line, file=sys.stderr)\n", "Wrong Answer")
	inert("#result .failing-test .case-input", "#result .failing-test .expected", "#result .failing-test .actual", "#result .failing-test .prints")
	b.writeCode("raise ValueError(input())")
	b.click("#run")
	inert("#output pre.bad", "#output .case-input")
	b.click("#statement-tab")
	inert("#statement h1", "#statement .example")
	b.until(queryScript("#statement .prose img") + " && " + queryScript("#statement math annotation") + ".textContent === " + scriptString(formula))
	b.visit("/submissions/1")
	inert("h1", ".failing-test .actual")
	b.visit("/settings")
	b.fill("[name=label]", markup)
	b.follow("#make-token")
	inert("table")
}

func TestBrowserWorksByKeyboardAndKeepsPreferences(t *testing.T) {
	t.Parallel()
	site := startWithBuiltIns(t)
	b := browserOf(t, site, site.SetupPath, "teacher")
	b.visit("/problems/valid-sudoku")
	b.until(`window.before = document.querySelector("#reading").offsetWidth`)
	b.do(chromedp.SendKeys(chromedp.CSS("#column-splitter"), kb.ArrowRight), chromedp.SendKeys(chromedp.CSS("#statement-tab"), kb.End))
	b.until(`document.querySelector("#reading").offsetWidth > before`)
	b.sees("#history", "No submissions yet")
	b.chooseLanguage("python")
	b.writeCode("a")
	b.press("a")
	b.do(chromedp.KeyEvent("(" + kb.End + kb.Tab + "b"))
	b.hasCode("(a)    b")
	b.do(chromedp.KeyEvent(kb.Escape + kb.Escape + kb.Tab))
	b.until(`document.activeElement.id === "row-splitter"`)

	// The theme and the language last beyond the page.
	b.click("#theme-menu")
	b.click("[name=theme][value=dark]")
	b.until(`performance.getEntriesByName(location.origin + "/preferences").length`)
	b.follow("[name=locale]")
	b.sees("#statement h1", "有效的数独")
	b.sees("#input-tabs", "用例 1")
	b.until(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
}
