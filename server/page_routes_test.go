package server

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/api"
)

// PageRoutes gives the tests outside the package the patterns of all that a browser may open.
func PageRoutes(t *testing.T) (patterns []string) {
	t.Helper()
	engine, _ := bareEngine(t)
	for _, route := range engine.Routes() {
		// What answers no HEAD is a stream, which may never end.
		if route.Method == http.MethodHead && !strings.HasPrefix(route.Path, "/probe") && !api.Owns(route.Path) {
			patterns = append(patterns, route.Path)
		}
	}
	slices.Sort(patterns)
	return patterns
}
