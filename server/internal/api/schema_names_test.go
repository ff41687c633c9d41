package api_test

import (
	"os"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// Generated clients use these names, and a schema takes its name from a Go type, which may move.
func TestPublishedSchemasKeepTheirNames(t *testing.T) {
	t.Parallel()
	published, err := os.ReadFile("testdata/schema_names.txt")
	if err != nil {
		t.Fatal(err)
	}
	document := sitetest.Start(t).Visitor().Get("/openapi.json")
	for name := range strings.FieldsSeq(string(published)) {
		document.Has("components.schemas."+name+".type", "object")
	}
}
