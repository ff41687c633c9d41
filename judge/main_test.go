package judge_test

import (
	"os"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/problems"
)

func TestMain(m *testing.M) {
	judge.ServeOracle(slices.Concat(conformance, problems.All()))
	os.Exit(m.Run())
}
