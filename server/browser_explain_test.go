package server_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestBrowserTurnsACounterexampleIntoARunInput(t *testing.T) {
	t.Parallel()
	b := browserOf(t, startWithBuiltIns(t), "/register", "mei")
	b.submit("increasing-triplet-subsequence", `class Solution:
    def increasingTriplet(self, nums):
        return any(a < b < c for a, b, c in zip(nums, nums[1:], nums[2:]))
`, "Wrong Answer")
	b.sees(".counterexample .cells")
	b.until(`document.querySelectorAll(".counterexample .cells li").length === 4 && !document.querySelector(".failing-test").open`)
	b.click(".counterexample [data-try]")
	const adopted = `document.querySelector("#input").value === document.querySelector(".counterexample [data-try]").dataset.try`
	b.until(adopted)
	b.click("#run")
	b.sees("#output [role=tab]:last-child.verdict-WA")

	// The submission's own page leads to the same.
	b.click("#inputs-tab")
	b.click("#reset-inputs")
	b.visit("/submissions/1")
	b.follow(".counterexample [data-try]")
	b.until(adopted)
}

func TestBrowserPlotsGrowthOnRequest(t *testing.T) {
	t.Parallel()
	b := browserOf(t, startWithBuiltIns(t), "/register", "mei")
	b.submit("increasing-triplet-subsequence", `class Solution:
    def increasingTriplet(self, nums):
        tails = []
        for n in nums:
            at = bisect_left(tails, n)
            tails[at:at + 1] = [n]
        return len(tails) >= 3
`, "Accepted")
	b.click(".growth button")
	b.sees(".plot", "This code", "fitted exponent", "A good solution")
	b.until(`document.querySelectorAll(".plot svg .yours circle").length >= 3`)
	b.visit("/submissions/1")
	b.sees(".plot")
}

func TestBrowserAdminReviewsOfferedInputs(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	arun := site.Learner("arun")
	arun.Await(arun.Submit(sitetest.Sum, sumButForOneInput), "AC")

	b := browserOf(t, site, "/register", "mei")
	b.submit(sitetest.Sum, sitetest.RightSum, "Accepted")
	b.follow(`#result a[href$="/offer"]`)
	for _, input := range []string{thatOneInput, "-1\n-1"} {
		b.fill("[name=input]", input)
		b.follow("main button")
		b.sees(".toast", "Thank you")
	}

	b.visit(site.SetupPath)
	b.enter("teacher")
	b.fill("#seconds", "0")
	b.follow(`[action="/admin/stress"] button`)
	b.holds("#seconds", "0")
	b.follow(`.notice a[href="/admin/proposals"]`)
	b.follow("#proposals a")
	b.sees("#preview", "Nobody's")
	b.follow("#reject")
	b.follow("#proposals a")
	b.sees("#preview", "1 of 2", "arun", "Wrong Answer", "Loses the solve")
	arun.Get("/leaderboard").Shows("arun")
	b.follow("#approve")
	b.visit("/admin/problems/sum/tests")
	b.sees("#up-to-date")
	arun.Get("/leaderboard").Shows("mei").Hides("arun")
}

func TestBrowserShowsTheHealthReport(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	b := browserOf(t, site, site.SetupPath, "teacher")
	b.visit("/admin/problems/sum/health")
	b.sees("#health", "Not checked")
	b.click("[name=mutate]")
	b.follow("#health button")
	// The tests of this problem come nowhere near its bounds.
	b.sees("#health", "Has faults")
	b.sees(".findings p.verdict-WA")
	b.sees("#mutation", "The tests caught")
}
