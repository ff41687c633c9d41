package api_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestMain(m *testing.M) {
	sitetest.Main(m, sitetest.Problems())
}
