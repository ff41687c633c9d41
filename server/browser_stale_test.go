package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestBrowserKeepsEachAnnouncement(t *testing.T) {
	t.Parallel()
	const shown = `[...document.querySelectorAll(".contest-news:not([hidden]) .contest-text")]
		.map((news) => news.textContent).join() === `
	site := sitetest.Start(t)
	teacher := site.Teacher("teacher")
	cup := teacher.NewContest(nil, sitetest.Sum)
	site.Learner("mei").Do(cup, "/join")
	b := browserOf(t, site, "/signin?next="+cup.At("/problems/sum"), "mei")
	for _, text := range []string{"First", "Second", "Third"} {
		teacher.Call("POST "+cup.At("/announcements"), sitetest.Fields{"text": text}).Is(http.StatusCreated)
	}
	b.until(shown + `"Third,Second,First"`)
	b.click(".contest-news [data-dismiss]")
	b.until(shown + `"Second,First"`)
	b.move("location.reload()")
	b.until(shown + `"Second,First"`)
}

func TestBrowserFollowsAVerdictAcrossAReload(t *testing.T) {
	t.Parallel()
	site := startWithBuiltIns(t)
	site.Learner("mei")
	b := openBrowser(t, site)
	b.visit("/problems/two-sum?list=any")
	b.follow(".statusbar a")
	b.enter("mei")
	b.until(`location.search === "?list=any"`)

	// The job is kept from the workers until the pages have shown it waiting.
	site.Execute(`CREATE TRIGGER held AFTER INSERT ON jobs
		BEGIN UPDATE jobs SET retry_at = 9000000000000 WHERE id = new.id; END`)
	b.chooseLanguage("python")
	b.writeCode(rightTwoSum)
	b.click("#submit")
	b.sees("#result .progress")
	b.move("location.reload()")
	b.sees("#result .progress")
	b.click("#editorial-tab")
	b.sees("#editorial .editorial-answers")
	list := b.newTab()
	list.visit("/submissions")
	list.sees("[data-pending]")
	site.Execute(`DROP TRIGGER held; UPDATE jobs SET retry_at = 0`)
	site.Learner("arun").Submit(sitetest.Sum, sitetest.RightSum)
	list.sees("tbody .verdict", "Accepted")
	b.inFront().sees("#editorial .approach")

	b.click("#result-tab")
	b.click(".sharing summary")
	b.click(".sharing button")
	b.sees(".sharing .badge.good")
	b.click("#shared-tab")
	b.click(".shared-solution form button")
	b.sees("#shared [role=status]")
	b.click("#result-tab")
	b.until(`!document.querySelector(".sharing .badge")`)
}

const rightTwoSum = `class Solution:
    def twoSum(self, nums, target):
        seen = {}
        for i, n in enumerate(nums):
            if target - n in seen:
                return [seen[target - n], i]
            seen[n] = i`

// clipped is a script that names what sticks out of the screen or scrolls sideways, of what a selector finds.
const clipped = `(selector) => [...document.querySelectorAll(selector)]
	.filter((part) => part.checkVisibility())
	.filter((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > innerWidth)
	.map((part) => part.outerHTML.slice(0, 80)).join()`

func TestBrowserFitsLongWordsOnAPhone(t *testing.T) {
	t.Parallel()
	site := startWithBuiltIns(t)
	name := strings.Repeat("W", 32)
	site.Admin(name)
	b := browserOf(t, site, "/signin", name)
	b.do(chromedp.EmulateViewport(phoneWidth, 800))
	fits := func(page string) {
		t.Helper()
		if found := b.call(clipped, "html, h1, .tabs, .compiler"); found != "" {
			t.Errorf("%s does not fit: %s", page, found)
		}
	}
	pages := []string{"/", "/admin/users/1", "/users/" + name, "/admin/site", "/admin/problems/two-sum/tests"}
	for range 2 {
		for _, page := range pages {
			b.visit(page)
			fits(page)
		}
		b.visit("/problems/two-sum")
		b.chooseLanguage("python")
		b.writeCode("print（1）")
		b.click("#submit")
		b.sees("#result .compiler")
		fits("a result")
		b.follow(".masthead [name=locale]")
	}
}
