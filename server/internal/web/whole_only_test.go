package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestTheEditorOffersALanguageWithNoDriverOnlyForWholePrograms(t *testing.T) {
	judgetest.AddPerl(t)
	j := judgetest.New(t)
	judgetest.Need(t, j, "perl")
	teacher := admin(t, sitetest.Start(t, func(c *server.Config) { c.Judge = j }))
	function, stdio := teacher.draft("Twice", "function"), teacher.draft("Greatest", "stdio")
	for _, c := range []struct {
		page, menu string
		hasPerl    bool
	}{
		{function + "/edit", "reference_language", false},
		{function + "/solution", "language", false},
		{function + "/edit", "checker_language", true},
		{stdio + "/edit", "reference_language", true},
		{stdio + "/solution", "language", true},
	} {
		options := teacher.get(c.page).find(`<select name="` + c.menu + `"(.*?)</select>`)
		if strings.Contains(options, `"perl"`) != c.hasPerl || !strings.Contains(options, `"python"`) {
			t.Errorf("%s of %s has %s", c.menu, c.page, options)
		}
	}

	teacher.post(function+"/edit",
		"kind", "function", "signature", "int twice(int n)", "constraints", "0 <= n <= 9", "example_input", "1",
		"title_en", "Twice", "difficulty", "easy", "statement_en", "Double it.",
		"reference_language", "python", "reference_source", "def twice(n):\n    return 2 * n\n",
		"languages", "perl", "then", "publish",
	).is(http.StatusUnprocessableEntity).shows("allows only perl")
}
