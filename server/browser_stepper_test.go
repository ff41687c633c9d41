package server_test

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/duipai-oj/duipai/judge/judgetest"
)

const neighbouringTriplet = `def rises(a, b, c):
    return a < b < c

class Solution:
    def increasingTriplet(self, nums):
        for i in range(len(nums) - 2):
            print("at <b>", i)
            if rises(nums[i], nums[i + 1], nums[i + 2]):
                return True
        return False
`

func (b browser) stepsAt(line, position string) {
	b.t.Helper()
	b.sees(".step-lines .current", line)
	b.sees(".step-count", position)
}

func TestBrowserStepsThroughACounterexample(t *testing.T) {
	t.Parallel()
	b := browserOf(t, startWithBuiltIns(t), "/register", "mei")
	b.submit("increasing-triplet-subsequence", neighbouringTriplet, "Wrong Answer")
	b.sees(".counterexample .cells")
	// It is the judged code that is traced.
	b.writeCode("pass")
	b.click(".counterexample [data-trace]")
	b.stepsAt("for i in range", "Step 1 of")

	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.stepsAt("print(", "Step 2 of")
	b.sees(".variable .cells li:first-child .pointers", "i")
	b.sees(".variable mark", "0")
	b.until(queryScript(".step-prints") + `.textContent === ""`)
	b.click("[data-move=next]")
	b.sees(".step-prints mark", "at <b> 0")
	b.click("[data-move=next]")
	b.stepsAt("return a < b < c", "Step 4 of")
	b.sees(".step-stack", "rises", "increasingTriplet", "line 8")
	b.click(".step-stack li:last-child button")
	b.sees("[data-part=locals]", "nums")
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	b.click("[data-move=over]")
	b.stepsAt("for i in range", "Step 6 of")
	b.click("[data-move=next]")
	b.sees(".variable .cells li:nth-child(2) .pointers", "i")
	b.sees(".variable del", "0")
	b.until(queryScript(".step-said") + `.textContent.includes("i = 1")`)
	b.checkStepperForAll()

	b.do(chromedp.KeyEvent(kb.End))
	b.sees(".step-ending", "Wrong Answer", "true", "false")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.until(`!document.querySelector(".stepper") && document.activeElement.matches("[data-trace]")`)

	b.visit("/submissions/1")
	b.click(".counterexample [data-trace]")
	b.stepsAt("for i in range", "Step 1 of")
}

func TestBrowserSaysThatTheStepsOfARunWereCut(t *testing.T) {
	t.Parallel()
	b := browserOf(t, startWithBuiltIns(t), "/register", "mei")
	b.visit("/problems/increasing-triplet-subsequence")
	b.chooseLanguage("python")
	const markup = "</script><!--<script><hr><img src=x>&amp;"
	b.writeCode("note = '" + markup + "'\nclass Solution:\n    def increasingTriplet(self, nums):\n" +
		"        for i in range(900):\n            nums[0] = i\n        return True\n")
	b.click("#run")
	b.click("#output [role=tabpanel]:not([hidden]) [data-trace]")
	b.stepsAt("for i in range(900)", "Step 1 of 1000")
	b.sees(".step-cut", "first 1000 steps")
	b.click("[data-move=last]")
	b.click("[data-move=back]")
	b.click("[data-move=back]")
	b.sees(".variable .cells .marked", "498")
	b.sees("[data-part=globals]", markup)
}

// checkStepperForAll has axe-core look at the open dialog as each reader would, and sees that it fits the screen.
func (b browser) checkStepperForAll() {
	b.t.Helper()
	axe, err := os.ReadFile(axePath)
	if err != nil {
		judgetest.Skip(b.t, "axe-core is missing: run `npm ci` in templates/_scripts")
	}
	b.evaluate(string(axe) + `;""`)
	for _, as := range readers() {
		b.do(chromedp.EmulateViewport(as.width, 800))
		b.evaluate(`document.documentElement.dataset.theme = ` + scriptString(as.theme))
		if found := b.call(findings, nil); found != "" {
			b.t.Errorf("at %d px: %s", as.width, found)
		}
		b.until(`[...document.querySelectorAll(".stepper, .stepping, .step-state")].every((box) =>
			box.scrollWidth <= box.clientWidth && box.getBoundingClientRect().right <= innerWidth)`)
	}
}
