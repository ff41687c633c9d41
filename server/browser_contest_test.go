package server_test

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// setField gives a value to a field that takes no typing, such as a list or a date.
func (b browser) setField(selector, value string) {
	b.t.Helper()
	b.until(`Object.assign(` + queryScript(selector) + `, {value: ` + scriptString(value) + `}).dispatchEvent(new Event("change", {bubbles: true}))`)
}

const lastProblemField = "#problem-rows > :last-child [name=problems]"

// chooseProblem searches in the form's empty row, and clicks a suggestion.
func (b browser) chooseProblem(words, slug string) {
	b.t.Helper()
	b.fill(lastProblemField, words)
	b.click(`[role=option][data-slug="` + slug + `"]`)
}

func TestBrowserRunsAShortContest(t *testing.T) {
	t.Parallel()
	const cup, injection = sitetest.Contest("/contests/1"), `<img src=x onerror=alert(1)>`
	site := sitetest.Start(t)
	organiser, arun := site.Teacher("teacher"), site.Learner("arun")
	site.Learner("mei")

	// A teacher in Shanghai enters 14:00, and is warned of a built-in problem.
	teacher := browserOf(t, site, "/signin", "teacher")
	_, err := chromedp.Call(teacher.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Shanghai"})
	teacher.must(err)
	teacher.visit("/contests")
	teacher.follow(`a[href="/contests/new"]`)
	teacher.holds("[name=time_zone]", "Asia/Shanghai")
	teacher.fill("[name=title]", "Spring Cup "+injection)
	teacher.click("[value=invitation]")
	teacher.setField("[name=starts_at]", "2931-04-05T14:00")
	teacher.setField("[name=ends_at]", "2931-04-05T13:00")
	teacher.until("!" + queryScript("[data-when=built_in]") + ".checkVisibility()")
	teacher.chooseProblem("title sum", sitetest.Sum)
	teacher.fill(lastProblemField, "title larg")
	teacher.do(chromedp.KeyEvent("\r"))
	teacher.holds("#problem-rows > :nth-child(2) input", sitetest.Largest)
	teacher.sees("#problem-rows", "Title of sum", "Title of largest")
	teacher.sees("[data-when=built_in]", "public")
	teacher.click("#save")
	teacher.sees("[data-refusal]", "must end after it starts")
	teacher.setField("[name=ends_at]", "2931-04-05T16:00")
	teacher.follow("#save")
	organiser.Get(string(cup)).Has("starts_at", "2931-04-05T06:00:00Z")
	teacher.fill("[name=users]", "Mei\narun")
	teacher.follow("#invite button")
	teacher.sees("#people", "mei", "arun")

	// A contestant waits, and the problems come by themselves.
	mei := browserOf(t, site, string(cup), "mei")
	mei.sees(".contest-facts", "2931-04-05 14:00 UTC+08:00")
	mei.follow("#join")
	mei.sees(".empty", "hidden until the start")
	arun.Do(cup, "/join")
	organiser.Change(cup, sitetest.Fields{"starts_at": site.FromNow(time.Hour), "ends_at": site.FromNow(2 * time.Hour)})
	mei.until(`!` + queryScript(".contest-facts") + `.innerText.includes("2931-")`)
	site.Clock.Advance(time.Hour)
	mei.follow(`#contest-problems a[href$="/sum"]`)
	teacher.visit(cup.At("/scoreboard"))
	mei.chooseLanguage("python")
	mei.writeCode(printsOnHiddenSum)
	mei.click("#submit")
	mei.sees("#result .result h2", "Wrong")
	mei.until(`!document.querySelector("#result .failing-test, #result .counterexample")`)
	mei.writeCode(sitetest.RightSum)
	mei.click("#submit")
	mei.sees("#result .result h2", "Accepted")
	teacher.sees("#scoreboard tbody tr:first-child .contest-first", "2 tries")

	// A question arrives while an announcement is being typed, and that reaches the workspace.
	teacher.follow(`.tabs a[href$="/clarifications"]`)
	teacher.fill("form[data-keep] textarea", "Mind the bounds. "+injection)
	arun.Call("POST "+cup.At("/clarifications"), sitetest.Fields{"text": "May b be zero? " + injection}).Is(201)
	teacher.sees("#clarifications", "May b be zero? "+injection)
	teacher.until(`document.activeElement.value.startsWith("Mind the bounds.")`)
	teacher.follow("#send")
	mei.sees(".contest-news", "Mind the bounds. "+injection)
	mei.click("[data-dismiss]")
	teacher.fill("#answer-1 textarea", "It may.")
	teacher.follow("#answer-1 [value=everyone]")
	mei.sees(".contest-news", "It may.")

	// The scoreboard freezes, and thaws after the end.
	mei.visit(cup.At("/scoreboard"))
	organiser.Change(cup, sitetest.Fields{"freezes_at": site.FromNow(0)})
	arun.Await(arun.SubmitIn(cup, sitetest.Sum, sitetest.RightSum), "AC")
	arun.Await(arun.SubmitIn(cup, sitetest.Largest, sitetest.RightLargest), "AC")
	mei.sees("#frozen")
	mei.until(`document.querySelectorAll("#scoreboard tbody tr:last-child .contest-pending").length === 2`)
	mei.sees("#scoreboard tbody tr:first-child", "mei")
	teacher.visit(cup.At("/manage"))
	site.Clock.Advance(time.Hour)
	teacher.follow("#thaw")
	mei.sees("#scoreboard tbody tr:first-child", "arun")

	// Afterwards the same submission gets its counterexample.
	mei.visit(cup.At("/problems/sum?submission=1"))
	mei.sees("#result .counterexample", "MARK_SHRUNK")
}
