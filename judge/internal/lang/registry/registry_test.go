package registry_test

import (
	"path/filepath"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
)

func TestEveryLanguageRunsTheSuite(t *testing.T) {
	tests, err := filepath.Glob("../*/conformance_test.go")
	const examples = 1
	if err != nil || len(tests)-examples != len(registry.All()) {
		t.Errorf("there are %d languages, and these tests: %v, %v", len(registry.All()), tests, err)
	}
}
