package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/practice/trainer"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestSudokuPagesInBothLanguages(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	for _, tag := range []string{"en", "zh-CN"} {
		anyone := visitor(t, site).with("Accept-Language", tag)
		whole := func(r reply) reply { return r.is(http.StatusOK).hides("no value").hides("ZgotmplZ").hides("%!") }
		whole(anyone.get("/sudoku"))
		whole(anyone.get("/sudoku/leaderboard?grade=4"))
		for _, lesson := range trainer.Lessons() {
			// This site has no Sudoku problems to link to.
			page := whole(anyone.get("/sudoku/lessons/" + string(lesson.Topic))).shows("<circle").hides("/problems/sudoku")
			path := page.find(`(/sudoku/puzzles/\d{81})`)
			whole(anyone.get(path))
			whole(anyone.asScript().post(path+"/hint", "grid", path)).shows("/sudoku/lessons/" + string(lesson.Topic))
		}
		anyone.get("/sudoku/lessons/swordfish").is(http.StatusNotFound)
	}
}

func TestARefusedPasteIsKept(t *testing.T) {
	t.Parallel()
	anyone := visitor(t, sitetest.Start(t))
	anyone.post("/sudoku/paste", "puzzle", "\n<b>\n123").is(http.StatusUnprocessableEntity).shows("this has 3").shows("\n\n&lt;b&gt;\n123</textarea>")
	clues := trainer.Lessons()[0].Example().Board.String()
	anyone.post("/sudoku/paste", "puzzle", clues).leadsTo("/sudoku/puzzles/" + strings.ReplaceAll(clues, ".", "0"))
}
