package server_test

import (
	"net/http"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// After Back, a browser puts back what was entered. Once that is saved, it must not pass for a new change.
func TestBrowserBackToASavedFormUndoesNobodysChange(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	site.Learner("mei")
	root := site.Admin("root")
	b := browserOf(t, site, "/signin?next=/lists/new", "root")
	b.fill("[name=title]", "Warm-up")
	b.fill("[name=lines]", "sum")
	b.follow("#list-form button")

	edit := b.evaluate("location.pathname") + "/edit"
	b.visit(edit)
	b.fill("[name=title]", "Mine")
	b.follow("#list-form button")
	other := b.newTab()
	other.visit(edit)
	other.fill("[name=title]", "Theirs")
	other.follow("#list-form button")
	b.inFront().move("history.back()")
	b.fill("[name=lines]", "largest")
	b.follow("#list-form button")
	if title := b.evaluate(queryScript("h1") + ".innerText"); title != "Theirs" {
		t.Errorf("the list is called %q", title)
	}

	// The browser sends this form by itself.
	b.visit("/admin/users/1?from=list")
	b.click("[name=role][value=admin]")
	b.follow("#role button")
	root.Call("PATCH /users/mei", sitetest.Fields{"role": "learner"}).Is(http.StatusOK)
	b.move("history.back()")
	b.follow("#role button")
	if role := b.evaluate(queryScript("[name=role]:checked") + ".value"); role != "learner" {
		t.Errorf("mei is made %s again", role)
	}
}

func TestBrowserTellsAnUploadFromAnotherOfItsSize(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	site.Admin("root")
	b := browserOf(t, site, "/signin?next=/admin/problems/sum/tests", "root")
	choose := func(input, answer string) {
		t.Helper()
		b.chooseFile("#upload-tests [name=file]", "tests.zip", "application/zip",
			sitetest.Zip(t, "1.in", input, "1.out", answer))
	}
	// The site takes the first file, but its reply is lost.
	b.evaluate(`Object.defineProperty(XMLHttpRequest.prototype, "status", {get: () => window.lost ? 0 : 204}),
		window.lost = true, ""`)
	choose("-1\n33\n", "32\n")
	b.click("#upload-tests button")
	b.sees("#upload-tests .notice.bad")
	b.until("window.lost = false, true")
	choose("-1\n44\n", "43\n")
	b.follow("#upload-tests button")
	if batch := b.evaluate("location.pathname"); batch != "/admin/problems/sum/batches/2" {
		t.Errorf("the second file leads to %s", batch)
	}
}
