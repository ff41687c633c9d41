package registry_test

import (
	"path/filepath"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
)

func TestEveryLanguageRunsTheSuite(t *testing.T) {
	if tests, err := filepath.Glob("../*/conformance_test.go"); err != nil || len(tests) != len(registry.All()) {
		t.Errorf("there are %d languages, and these tests: %v, %v", len(registry.All()), tests, err)
	}
}
