package server_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestMain(m *testing.M) {
	defer chromium.stop()
	judgetest.Main(m, append(problems.All(), sitetest.Problems()...))
}
