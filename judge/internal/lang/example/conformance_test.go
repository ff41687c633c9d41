package example_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang/conformance"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestMain(m *testing.M) { conformance.Main(m) }

func TestConformance(t *testing.T) {
	judgetest.AddPerl(t) // A language that the registry lists needs no such line.
	conformance.Test(t, "perl")
}
