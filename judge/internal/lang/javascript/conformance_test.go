package javascript_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang/conformance"
)

func TestMain(m *testing.M) { conformance.Main(m) }

func TestConformance(t *testing.T) { conformance.Test(t, "javascript") }
