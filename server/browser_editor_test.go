package server_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// holdPosts keeps the replies to the page's posts back until releasePosts, as a slow network would.
func (b browser) holdPosts() {
	b.t.Helper()
	b.until(`(() => {
		const fetchNow = window.fetch, released = new Promise((release) => window.releasePosts = release);
		return window.fetch = async (...request) => (await Promise.all([fetchNow(...request), released]))[0];
	})()`)
}

func (b browser) releasePosts() {
	b.t.Helper()
	b.until(`window.releasePosts(), true`)
	b.until(`!document.querySelector("[aria-busy=true]")`)
}

// saveByKey presses Ctrl+S, and checks that the page stays.
func (b browser) saveByKey() {
	b.t.Helper()
	b.until(`window.stayed = true`)
	b.press("s")
	b.sees("#toasts", "Saved.")
	b.until(`window.stayed && !document.querySelector("[data-unsaved]")`)
}

func (b browser) claimsNoSave() {
	b.t.Helper()
	b.until(`document.querySelector("[data-unsaved]") && !document.querySelector("#toasts").innerText.includes("Saved")`)
}

func TestBrowserTypingAfterASaveIsKept(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	b := browserOf(t, site, site.SetupPath, "teacher")
	b.startDraft("stdio", "Twice")
	b.fill("[name=example_input]", "21")
	b.writeProgram(sitetest.RightDouble)

	// The caret stays in the middle of the text.
	b.fill("[name=statement_en]", "Double it.")
	b.until(queryScript("[name=statement_en]") + ".setSelectionRange(9, 9), true")
	b.saveByKey()
	b.sees("#samples", "21", "42")
	b.holds("[name=example_input]", "")
	b.paste(", please")
	b.holds("[name=statement_en]", "Double it, please.")
	b.claimsNoSave()

	b.holdPosts()
	b.click("#publish")
	b.writeProgram(sitetest.RightDouble + "# one")
	b.releasePosts()
	b.sees("#revisions", "revision 1")
	b.sees(".save-bar", "not saved yet")
	b.paste(" two")
	b.holds("[name=reference_source]", sitetest.RightDouble+"# one two")
	b.claimsNoSave()
	b.saveByKey()
	b.visit("/admin/problems/twice/edit")
	b.holds("[name=statement_en]", "Double it, please.")
	b.holds("[name=reference_source]", sitetest.RightDouble+"# one two")

	// A new solution becomes the one that is edited.
	b.visit("/admin/problems/twice/solution")
	b.fill("[name=name]", "plain")
	b.writeProgram("print(1)")
	b.saveByKey()
	b.sees("#solution-title", "plain")
	b.paste(" # more")
	b.claimsNoSave()
	b.saveByKey()
	b.visit("/admin/problems/twice/solution?solution=plain")
	b.holds("[name=source]", "print(1) # more")
}

func TestBrowserAnOlderTabSavesOnlyItsOwnChanges(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	older := browserOf(t, site, site.SetupPath, "teacher")
	older.startDraft("stdio", "Twice")
	other := site.Admin("other")
	const draft = "/problems/twice/draft"
	describe := func(statement string) {
		other.Put(draft+"/about", sitetest.Fields{
			"title": sitetest.Fields{"en": "Twice"}, "difficulty": "hard", "statement": sitetest.Fields{"en": statement},
		})
	}
	describe("Theirs.")
	other.Put(draft+"/programs/reference", sitetest.Fields{"language": "python", "source": sitetest.RightDouble})
	other.Put(draft+"/groups", sitetest.Fields{"groups": []sitetest.Fields{{"name": "all", "points": 100}}})
	other.Put(draft+"/limits", sitetest.Fields{"time_ms": 700})
	theirsSurvive := func() sitetest.Reply {
		other.Get(draft+"/programs/reference").Has("source", sitetest.RightDouble)
		return other.Get(draft).Has("about.difficulty", "hard").Has("groups.0.name", "all").
			Has("limits.time_ms", "700").Has("tests", "0")
	}

	older.fill("[name=tags]", "Maths,easy")
	older.saveByKey()
	theirsSurvive().Has("about.statement.en", "Theirs.").Has("about.tags.0", "maths")

	older.fill("[name=tags]", "sums")
	older.fill("[name=statement_en]", "Mine.")
	older.press("s")
	older.sees(".save-bar [role=alert]", "Statement · English")
	older.holds("[name=statement_en]", "Mine.")
	theirsSurvive().Has("about.statement.en", "Theirs.")
	older.saveByKey()
	theirsSurvive().Has("about.statement.en", "Mine.").Has("about.tags.0", "sums")

	// So it is with a filed solution.
	filed := sitetest.Fields{"name": "slow", "language": "python", "source": "print(1)"}
	other.Put(draft+"/solution", filed)
	older.visit("/admin/problems/twice/solution?solution=slow")
	filed["permitted"] = []string{"TLE"}
	other.Put(draft+"/solution", filed)
	older.writeProgram("print(2)")
	older.saveByKey()
	other.Get(draft+"/solution?name=slow").Has("source", "print(2)").Has("permitted.0", "TLE")
}

func TestBrowserAnOlderTabSparesAnExampleThatWasEdited(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	older := browserOf(t, site, site.SetupPath, "teacher")
	older.startDraft("stdio", "Twice")
	older.fill("[name=example_input]", "21")
	older.writeProgram(sitetest.RightDouble)
	older.saveByKey()
	older.sees("#samples", "42")
	other := site.Admin("other")
	const draft = "/problems/twice/draft"
	other.Put(draft+"/test?name=test-1", sitetest.Fields{"input": "50"})

	older.click("[name=remove_sample]")
	older.click("#save")
	older.sees(".save-bar [role=alert]", "other changed the test test-1")
	other.Get(draft).Has("tests", "1")

	older.click("[name=remove_sample]")
	older.follow("#save")
	older.sees("#samples", "100")
	older.click("[name=remove_sample]")
	older.follow("#save")
	other.Get(draft).Has("tests", "0")
}

func TestBrowserARefusedSaveKeepsWhatItDidNotStore(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	b := browserOf(t, site, site.SetupPath, "teacher")
	b.startDraft("function", "Total")
	b.writeProgram(rightTotal)
	b.fill("[name=constraints]", "1 <= a.length <= 9")
	b.fill("[name=example_input]", "[1,20]")
	b.fill("[name=signature]", "long total(int[] a")
	b.press("s")
	b.sees(".save-bar [role=alert]", "ignature, line 1")
	b.until(`!document.querySelector(".save-bar").innerText.includes("example 1")`)
	b.sees("[name=signature][aria-invalid=true]")
	b.fill("[name=signature]", "long total(int[] a)")
	b.saveByKey()
	b.sees("#samples", "[1,20]", "21")

	// A second file of one name has its own link.
	for _, content := range []string{"first", "second"} {
		b.chooseFile("#attachment", "image.txt", "text/plain", content)
		b.until(queryScript("#attachment") + ".files.length === 0")
	}
	links := scriptString("[image.txt](image.txt)\n\n\n[image-2.txt](image-2.txt)\n")
	b.until(queryScript("[name=statement_en]") + ".value.endsWith(" + links + ")")
	b.sees("#attachments li:first-child", "image.txt")
	b.sees("#attachments li:last-child", "image-2.txt")
	b.follow("#save")

	b.follow("#samples .sample a")
	b.fill("[name=input]", "[2,20]")
	b.follow("#stored-test .primary")
	b.sees("#stored-tests", "[2,20]", "22")
}
