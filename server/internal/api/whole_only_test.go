package api_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// Nothing outside the folder of this Perl knows of it.
func TestALanguageForWholeProgramsIsOfferedWhereItFits(t *testing.T) {
	site := Start(t, func(config *server.Config) {
		judgetest.AddPerl(t)
		config.Judge = judgetest.New(t)
	})
	judgetest.Need(t, site.Config.Judge, "perl")
	admin, learner := site.Admin("root"), site.Learner("mei")
	const doubling = "print 2 * <STDIN>;\n"
	files := append(DoublePackage("twice"), "twice/submissions/accepted/short.pl", doubling)
	admin.Call("POST /import?name=twice.zip&publish=true", Zip(t, files...)).Is(200).Hides("left out")
	if names, _ := unzip(t, admin.Get("/problems/twice/export").Body); !slices.ContainsFunc(names, isThePerlSolution) {
		t.Errorf("the export has %v", names)
	}

	learner.Get("/languages").Has("items.0.whole_only", "false").Shows(`"id":"perl"`, `"whole_only":true`)
	learner.Get("/problems/twice").Shows(`"perl":"use strict;`)
	learner.Get("/problems/" + Sum).Hides("perl")
	page := func(path string) Reply { return learner.Send(pageRequest(t, site.URL+path)).Is(200) }
	page("/problems/twice").Shows(`<option value="perl"`)
	page("/problems/" + Sum).Shows(`<option value="python"`).Hides("perl")
	page("/help").Shows("Perl", "offered only where a problem asks for a whole program")

	inPerl := func(slug string) Fields { return Fields{"problem": slug, "language": "perl", "source": doubling} }
	learner.Call("POST /runs", inPerl("twice")).Is(200).Has("verdict", "AC")
	learner.Await("/submissions/"+learner.Call("POST /submissions", inPerl("twice")).Is(202).At("id"), "AC")
	for _, request := range []string{"POST /runs", "POST /submissions"} {
		learner.Call(request, inPerl(Sum)).Is(422).Shows("Perl is only for problems on standard input", `"language"`)
	}
}

func isThePerlSolution(name string) bool {
	return strings.HasSuffix(name, "submissions/accepted/short.pl")
}

func pageRequest(t *testing.T, address string) *http.Request {
	r, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
