//go:build thorough

package server_test

import "testing"

func TestThoroughBrowserPublishesEachExampleWithTheTemplates(t *testing.T) {
	t.Parallel()
	// Each generated test runs these programs. Package web tests those of a function.
	programs := []string{"generator", "validator", "checker"}
	t.Run("function", func(t *testing.T) { solveTheExampleOf(t, "function", "[3,8,5,1]") })
	t.Run("class", func(t *testing.T) { solveTheExampleOf(t, "class", "add(2)", programs...) })
	t.Run("stdio", func(t *testing.T) { solveTheExampleOf(t, "stdio", "3 8 5 1", programs...) })
}
