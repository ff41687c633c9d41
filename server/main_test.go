package server_test

import (
	"testing"

	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestMain(m *testing.M) {
	defer chromium.stop()
	sitetest.Main(m, append(problems.All(), sitetest.Problems()...))
}
