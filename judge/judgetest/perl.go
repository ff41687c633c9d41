package judgetest

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang/example"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
)

// AddPerl lists "perl", a language for whole programs only, until the test ends. The whole process sees it,
// so the test must not be parallel, and must make its judge afterwards.
func AddPerl(t testing.TB) {
	t.Setenv("DUIPAI_TEST_PERL", "1") // Nothing reads it: Setenv is how a test refuses to be parallel.
	t.Cleanup(registry.Add(example.Language()))
}
