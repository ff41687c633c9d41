package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/duipai-oj/duipai/reference/sudoku"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func sudokuCell(cell int) string {
	return fmt.Sprintf("#sudoku-cells > :nth-child(%d) > :nth-child(%d)", cell/9+1, cell%9+1)
}

func TestBrowserPlaysSudoku(t *testing.T) {
	t.Parallel()
	b := browserOf(t, sitetest.Start(t), "/register", "mei")
	keys := func(keys string) { b.do(chromedp.KeyEvent(keys)) }
	says := func(cell int, content string) {
		t.Helper()
		b.until(queryScript(sudokuCell(cell)) + ".ariaLabel.endsWith(" + scriptString(": "+content) + ")")
	}

	b.visit("/sudoku")
	b.fill("[name=puzzle]", "33"+strings.Repeat(".", 79))
	b.click("#sudoku-paste")
	b.sees(".sudoku-paste [role=alert]", "more than one 3 in row 1")
	b.fill("[name=puzzle]", "3........ ..5..9... 2..5.4... .2....7.. 16.....58 7.431.6.. ...89.1.. ....67.8. .....5437")
	b.follow("#sudoku-paste")
	b.sees("#sudoku-game", "Elementary", "Unranked")

	// A clue stays, a digit rubs out the marks that it strikes, and all of it can be undone after a reload.
	says(1, "empty")
	keys(kb.ArrowLeft + "9" + kb.ArrowRight + "p34p" + kb.ArrowRight)
	b.click("[data-digit='3']")
	says(0, "3")
	says(1, "pencil marks 4")
	b.until(`document.querySelectorAll(".sudoku-cell[aria-invalid=true]").length === 2`)
	b.visit("/sudoku")
	b.follow("#sudoku-unfinished a")
	says(2, "3")
	keys("h")
	b.sees("#sudoku-panel", "One of your digits is wrong")
	b.press("z")
	says(1, "pencil marks 3 4")
	says(2, "empty")

	b.click("#sudoku-hint")
	b.sees("#sudoku-panel", "Look for a box single")
	b.until(`!document.querySelector("#sudoku-overlay *")`)
	keys("h")
	b.until(`document.querySelector("#sudoku-overlay circle") && !document.querySelector("#sudoku-overlay .sudoku-placed")`)
	keys("h")
	b.sees("#sudoku-panel", "So 3 goes in row 7, column 6")
	keys("h")
	says(6*9+5, "3")

	b.visit("/sudoku")
	b.follow("[name=grade][value='1']")
	b.sees("#sudoku-standing", "Ranked")
	clues := b.evaluate(`document.querySelector("#sudoku-game").dataset.clues`)
	solution, _ := sudoku.MustParse(clues).Solve(1)
	b.click(sudokuCell(0))
	for _, row := range solution.Rows() {
		keys(strings.Join(strings.Split(string(row), ""), kb.ArrowRight) + kb.ArrowRight + kb.ArrowDown)
	}
	b.sees("#sudoku-panel", "Solved!", "your rank is 1")

	b.follow("#sudoku-panel a")
	b.sees("tr.own", "mei")
}
