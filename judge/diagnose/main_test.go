package diagnose_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang/conformance"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

var (
	total  = conformance.Total
	python = judgetest.TotalInPython
)

func TestMain(m *testing.M) {
	judgetest.Main(m, slices.Concat(problems.All(), firstTerm, conformance.BuiltIns))
}

func builtIn(slug string) *problem.Problem {
	return problems.All().Find(slug).Load()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
