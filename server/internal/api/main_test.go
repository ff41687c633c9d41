package api_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestMain(m *testing.M) {
	judgetest.Main(m, sitetest.Problems())
}
