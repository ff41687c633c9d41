package server_test

import (
	"os"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestMain(m *testing.M) {
	judge.ServeOracle(append(problems.All(), sitetest.Problems()...))
	os.Exit(m.Run())
}
