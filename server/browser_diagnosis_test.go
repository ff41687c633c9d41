package server_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const smallestNotLargest = `class Solution:
    def largest(self, nums):
        best = nums[0]
        for n in nums:
            if n < best:
                best = n
        return best
`

func (b browser) cursorIsOnLine(number string) {
	b.t.Helper()
	b.sees("#cursor", "Ln "+number+",")
}

func TestBrowserRevealsHintsAndAppliesARepair(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	b := browserOf(t, site, "/register", "mei")
	b.submit(sitetest.Largest, smallestNotLargest, "Wrong Answer")
	b.sees(".diagnosis:not([data-follow])")
	repaired := strings.Replace(smallestNotLargest, "<", ">", 1)
	plantFinding(t, site, worker.Diagnose, diagnose.Diagnosis{
		Findings: []finding.Finding{
			{Kind: finding.Warning, Line: 3, Message: phrase.Verbatim("<b>x</b> `<i>y</i>`")},
		},
		SuspectLines: []int{5, 6}, Region: &diagnose.Region{First: 4, Last: 6},
		Repair: &diagnose.Repair{Source: repaired, Lines: []int{5}, Change: phrase.Verbatim("turn the sign round")},
	})
	b.visit("/problems/largest?submission=1")
	b.sees(".finding", "Line 3: <b>x</b> <i>y</i>")
	b.until(inEditor(".cm-remark code") + `.textContent === "<i>y</i>"`)
	b.until(`!document.body.innerHTML.includes("sign round") && !` + inEditor(".cm-marked-suspect, .cm-marked-region"))
	b.click(".finding [data-go-to]")
	b.cursorIsOnLine("3")

	b.click("[data-hint]")
	b.sees(".hint-region:focus", "lines 4 and 6")
	b.until(inEditor(".cm-marked-region") + `.textContent.includes("for n")`)
	b.click("[data-hint]")
	b.sees(".hint-line", "Line 5", "best = n")
	b.until(inEditor(".cm-marked-suspect") + `.textContent.includes("n < best")`)
	b.click("[data-hint]")
	b.sees(".hint-change .added", "n > best")
	b.until(inEditor(".cm-remark-suspect") + `.textContent === "turn the sign round"`)

	// A mark moves with its line, and a repair never overwrites later work.
	b.until(editorScript + ".focus(), true")
	b.press(kb.Home)
	b.paste("# mine\n")
	b.click(".hint-line [data-go-to]")
	b.cursorIsOnLine("6")
	b.paste("  ")
	b.until("!" + inEditor(".cm-marked-suspect") + " && " + inEditor(".cm-marked-warning"))
	b.click("[data-repair]")
	b.sees(".toast", "no longer holds")

	b.click("[data-load]")
	b.click("[data-repair]")
	b.hasCode(repaired)
	b.click(".toast button")
	b.hasCode(smallestNotLargest)

	// The submission's own page marks its listing, and leads to the same.
	b.visit("/submissions/1?hint=3")
	b.sees(".listing .band.suspect")
	b.follow("[data-repair]")
	b.hasCode(repaired)
}

func TestBrowserMarksACrashAndAnEndlessLoop(t *testing.T) {
	t.Parallel()
	b := browserOf(t, sitetest.Start(t), "/register", "mei")
	const method = "class Solution:\n    def largest(self, nums):\n        "
	b.submit(sitetest.Largest, method+"i = 0\n        while i < len(nums):\n            best = nums[i]\n", "Time Limit")
	b.sees(".counterexample .cells")
	b.sees(".finding[data-kind=endless]", "Line 4")
	b.until(`!document.querySelector(".growth") && ` + inEditor(".cm-marked-error") + `.textContent.includes("while")`)
	b.visit("/submissions/1")
	b.until(`document.querySelector(".band.error") && !document.querySelector(".growth")`)

	b.visit("/problems/largest")
	b.writeCode(method + "return nums[len(nums)]\n")
	b.click("#run")
	b.sees("#output .finding", "Line 3", "nums[3]")
	b.until(inEditor(".cm-remark-error") + `.textContent.includes("nums[3]")`)
}
