package web_test

import (
	"html"
	"net/http"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func (p person) starter(role, language string, declaration []string) string {
	p.t.Helper()
	sent := p.asScript().post("/admin/starter", append([]string{"role", role, "language", language}, declaration...)...).is(http.StatusOK)
	return html.UnescapeString(sent.find(`(?s)<pre>\n(.*)</pre>`))
}

func TestTemplatesFitTheSignature(t *testing.T) {
	t.Parallel()
	// A second worker would spend the whole test on a health report.
	teacher := admin(t, sitetest.Start(t, func(c *server.Config) { c.Workers = 1 }))
	declaration := []string{
		"kind", "function",
		"signature", "String[] echo(String[] words, int[] nums, char[][] board, TreeNode root, ListNode head, double x, boolean flag, long size)",
		"constraints", "1 <= words.length <= 50\n1 <= words[i].length <= 20\n1 <= nums.length <= 30\n0 <= nums[i] <= 40\nnums is sorted\nnums is distinct\n" +
			"board.length == 3\nboard[i].length == 3\n-2 <= x <= 2",
	}
	const solution = "class Solution:\n    def echo(self, words, *others):\n        return words\n"
	form := slices.Concat(declaration, []string{
		"title_en", "Echo", "difficulty", "easy", "statement_en", "Return the words.", "reference_language", "python", "reference_source", solution,
		"generator_sizes", "1, 7, 1000", "then", "publish",
		"example_input", "[\"a\"]\n[1]\n[[\"a\",\"a\",\"a\"],[\"a\",\"a\",\"a\"],[\"a\",\"a\",\"a\"]]\n[1]\n[1]\n0.5\ntrue\n1",
	})
	for _, role := range []string{"generator", "validator", "checker"} {
		form = append(form, role+"_language", "python", role+"_source", teacher.starter(role, "python", declaration))
	}
	path := teacher.draft("Echo", "function")
	teacher.post(path+"/edit", form...).is(http.StatusSeeOther)
	teacher.get(path + "/tests").shows("<option selected>own")
	teacher.get(teacher.submit("echo", solution)).shows(`data-verdict="AC"`)
	teacher.get(teacher.submit("echo", "class Solution:\n    def echo(self, words, *others):\n        return words[:1]\n")).
		shows("the result is not the expected one")
}

func TestTheEditorWarnsOfWhatLearnersWouldMiss(t *testing.T) {
	t.Parallel()
	teacher := admin(t, sitetest.Start(t))
	path := teacher.draft("Greatest", "stdio")
	form := greatest("example_input", "1\n5", "editorial_en", "## Scan\n<!-- code: reference -->\n<!-- a remark -->\n<!-- code: typo -->")
	teacher.post(path+"/edit", form...).is(http.StatusSeeOther)
	teacher.get(path + "/edit").shows("no hidden tests").shows("has that name: <code>&lt;!-- code: typo --&gt;</code></p>")
	batch := teacher.post(path+"/paste", "input", "1\n6").is(http.StatusSeeOther).header.Get("Location")
	teacher.post(batch + "/apply").leadsTo(path + "/tests")
	teacher.get(path + "/edit").hides("no hidden tests")
	teacher.get("/admin/audit?problem=greatest").shows(path + "/tests")
}

func TestARefusedExportOffersTheTests(t *testing.T) {
	t.Parallel()
	teacher := admin(t, sitetest.Start(t))
	path := teacher.draft("Greatest", "stdio")
	teacher.post(path+"/edit", greatest("example_input", "1\n5")...).is(http.StatusSeeOther)
	teacher.post(path+"/edit", greatest("reference_source", "not Python")...).is(http.StatusSeeOther)
	teacher.get(path + "/export").is(http.StatusUnprocessableEntity).shows(path + "/tests.zip")
	teacher.get(path + "/tests.zip").is(http.StatusOK)
}
