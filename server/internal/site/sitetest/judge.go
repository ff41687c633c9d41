package sitetest

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

// Main is the TestMain of a package that starts sites. It takes every built-in problem that any of them serves.
func Main(m *testing.M, builtIns builtin.Library) { judgetest.Main(m, builtIns) }
