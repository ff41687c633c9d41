package api_test

import (
	"net/http"
	"strings"
	"testing"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestADiagnosisHasItsShapeAfterEveryVerdict(t *testing.T) {
	t.Parallel()
	site := Start(t)
	mei := site.Learner("mei")
	for _, source := range []string{RightSum, "def ("} {
		mei.Get(mei.Submit(Sum, source)+"/diagnosis?wait=5m").
			Shows(`"findings":[]`, `"suspect_lines":[]`, `"repair":null`).Hides("missing")
	}
	crash := mei.Submit(Sum, strings.Replace(RightSum, "a + b", "a // (b - b)", 1))
	english := mei.Get(crash+"/diagnosis?wait=5m").Has("findings.0.kind", "exception").Has("findings.0.line", "3").
		Has("suspect_lines.0", "3").At("findings.0.message")
	mei.Get(crash).Has("failure.findings.0.cause", "division-by-zero")

	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, site.URL+"/api/v1"+crash+"/diagnosis", nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Accept-Language", "zh-CN")
	request.Header.Set("Authorization", "Bearer "+mei.Token)
	mei.Send(request).Has("findings.0.line", "3").Hides(english)

	site.Learner("arun").Call("GET "+crash+"/diagnosis", nil).Is(http.StatusForbidden)
	mei.Call("GET "+mei.Submit(BrokenChecker, RightSum)+"/diagnosis?wait=5m", nil).Is(http.StatusNotFound)
}
