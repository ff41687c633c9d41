package web

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gin-gonic/gin"

	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/catalog"
)

func testAssets(t *testing.T) *assets {
	t.Helper()
	a, err := loadAssets()
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAssetsAreCompressedAndKept(t *testing.T) {
	gin.SetMode(gin.ReleaseMode)
	a := testAssets(t)
	get := func(digest, encodings string) *httptest.ResponseRecorder {
		reply := httptest.NewRecorder()
		c, _ := gin.CreateTestContext(reply)
		c.Request = httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
		c.Request.Header.Set("Accept-Encoding", encodings)
		c.Params = gin.Params{{Key: "digest", Value: digest}, {Key: "name", Value: "/site.css"}}
		a.serve(c)
		return reply
	}
	plain, packed := get("stale", "br, gzip;q=0"), get(a.digest, "br, gzip")
	reader, err := gzip.NewReader(packed.Body)
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, err := io.ReadAll(reader); err != nil || len(unpacked) == 0 || !bytes.Equal(unpacked, plain.Body.Bytes()) {
		t.Errorf("the two encodings differ: %v", err)
	}
	if stale, current := plain.Header().Get("Cache-Control"), packed.Header().Get("Cache-Control"); stale != "no-cache" || current != "public, max-age=31536000, immutable" {
		t.Errorf("a stale address is cached as %q, and the current one as %q", stale, current)
	}
}

// imported returns some scripts with all that they import at once, and the scripts that those import on demand.
func imported(a *assets, names ...string) (loaded, onDemand []string) {
	for len(names) > 0 {
		name := path.Clean(names[0])
		if names = names[1:]; slices.Contains(loaded, name) {
			continue
		}
		loaded = append(loaded, name)
		for _, found := range regexp.MustCompile(`\b(import\(|import|from)"(\.\.?/[^"]+\.js)"`).FindAllSubmatch(a.files[name].plain(), -1) {
			if target := path.Join(path.Dir(name), string(found[2])); string(found[1]) == "import(" {
				onDemand = append(onDemand, target)
			} else {
				names = append(names, target)
			}
		}
	}
	return loaded, onDemand
}

// The heaviest problem page has the largest mode, and all else that can be asked for: maths, listings and Vim.
func TestScriptsStayWithinTheirBudget(t *testing.T) {
	const budget = 350_000
	a, r := testAssets(t), &request{locale: testLocales(t)[0]}
	content, err := r.execute("workspace", workspaceView{Entry: catalog.Entry{Problem: problems.All()[0]}})
	if err != nil {
		t.Fatal(err)
	}
	html, err := r.execute("layout", frame{Page: "workspace", Content: content, Locale: r.locale})
	if err != nil {
		t.Fatal(err)
	}
	weigh := func(names ...string) (bytes int) {
		loaded, _ := imported(a, names...)
		for _, name := range loaded {
			bytes += len(a.files[name].gzipped())
		}
		return bytes
	}
	atOnce, onDemand := imported(a, captures(`<script[^>]* src="/static/\w+([^"]+)"`, string(html))...)
	// What comes on demand may ask for more.
	_, onDemand = imported(a, slices.Concat(atOnce, onDemand)...)
	var modes, extras []string
	for _, name := range onDemand {
		if stem, _, _ := strings.Cut(path.Base(name), "-"); strings.Contains(" c cpp go java javascript python rust ", " "+stem+" ") {
			modes = append(modes, name)
		} else {
			extras = append(extras, name)
		}
	}
	if len(modes) != 7 || !strings.Contains(fmt.Sprint(extras), "/maths-") || !strings.Contains(fmt.Sprint(extras), "/editor-vim-") {
		t.Fatalf("each mode, maths and Vim must come on demand, but those that do are %v", onDemand)
	}
	usual, heaviest := 0, 0
	for _, mode := range modes {
		usual, heaviest = max(usual, weigh(slices.Concat(atOnce, []string{mode})...)), max(heaviest, weigh(slices.Concat(atOnce, extras, []string{mode})...))
	}
	t.Logf("%d bytes at once, %d with the largest mode, and %d with all else", weigh(atOnce...), usual, heaviest)
	if heaviest > budget {
		t.Errorf("a problem page loads %d bytes of compressed script, more than %d", heaviest, budget)
	}
}
