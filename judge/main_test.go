package judge_test

import (
	"os"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/problems"
)

func TestMain(m *testing.M) {
	judge.ServeOracle(append(slices.Concat(conformance, problems.All()), endless))
	os.Exit(m.Run())
}
