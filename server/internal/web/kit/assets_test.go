package kit

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/gin-gonic/gin"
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
