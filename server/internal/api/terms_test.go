package api_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func packageWith(t *testing.T, slug, settings string) string {
	t.Helper()
	files := DoublePackage(slug)
	files[1] += settings
	return Zip(t, files...)
}

func TestAnEmbargoKeepsAProblemADraftUntilItsTime(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	day := time.Now().UTC().AddDate(0, 0, 2).Format(time.DateOnly)
	admin.Call("POST /import?publish=true", packageWith(t, "twice", "embargo_until: "+day+"\n")).Is(200).
		Has("problems.0.published", "false").Shows("under embargo until " + day)
	site.Visitor().Call("GET "+twice, nil).Is(404)
	admin.Get(twice+"/draft").Has("terms.embargo_until", day)
	admin.Call("POST "+twice+"/draft/publish", nil).Is(422).Has("field", "embargo_until")
	admin.Call("POST /contests", Fields{
		"title": "Cup", "rules": "icpc", "problems": []string{"twice"},
		"starts_at": FromNow(0), "ends_at": FromNow(time.Hour),
	}).Is(422).Shows("under embargo")

	exported := admin.Get(twice + "/export").Body
	again := "/problems/" + admin.Call("POST /import?publish=true", exported).
		Has("problems.0.published", "false").At("problems.0.slug")
	admin.Call("PUT "+again+"/draft/terms", Fields{"embargo_until": "soon"}).Is(422).Has("field", "embargo_until")
	admin.Put(again+"/draft/terms", Fields{})
	admin.Call("POST "+again+"/draft/publish", nil).Is(200)

	site.Clock.Advance(48 * time.Hour)
	admin.Call("POST "+twice+"/draft/publish", nil).Is(200)
	admin.Call("POST /import", packageWith(t, "other", "embargo_until: soon\n")).Shows("must be a date")
}

func TestAProblemIsSolvedOnlyInTheLanguagesThatItAllows(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, mei := site.Admin("admin"), site.Learner("mei")
	admin.Call("POST /import?publish=true", packageWith(t, "twice", "languages: [cpp, kotlin]\n")).
		Has("problems.0.published", "true")
	cup := admin.NewContest(nil, "twice")
	for _, route := range []string{"POST /runs", "POST /submissions"} {
		mei.Call(route, Python("twice", RightDouble)).Is(422).Has("field", "language").Shows("only in: cpp, kotlin")
	}
	mei.Get(twice).Hides(`"python"`)
	mei.Do(cup, "/join")
	for _, route := range []string{"POST /runs", "POST /submissions"} {
		mei.Call(route, PythonIn(cup, "twice", RightDouble)).Is(422).Has("field", "language")
	}

	admin.Call("PUT "+twice+"/draft/terms", Fields{"languages": []string{"cobol"}}).Is(422).Has("field", "languages")
	admin.Put(twice+"/draft/terms", Fields{"languages": []string{"python", "kotlin"}})
	admin.Call("POST "+twice+"/draft/publish", nil).Is(200)
	admin.Await(admin.Submit("twice", RightDouble), "AC")
	names, contents := unzip(t, admin.Get(twice+"/export").Body)
	at := slices.IndexFunc(names, func(name string) bool { return strings.HasSuffix(name, "problem.yaml") })
	if !strings.Contains(contents[at], "- python3") {
		t.Errorf("the export's settings are %s", contents[at])
	}

	admin.Call("POST /import?publish=true", packageWith(t, "other", "languages: kotlin\n")).
		Has("problems.0.published", "false").Shows("allows only kotlin")
}
