//go:build thorough

package checked_test

import (
	"flag"
	"testing"

	"github.com/duipai-oj/duipai/problems"
)

var everySolution = flag.Bool("every", false, "try every accepted solution in C and C++, and not one in twenty")

func TestThoroughTheCataloguesSolutionsStayAccepted(t *testing.T) {
	oneIn := 20
	if *everySolution {
		oneIn = 1
	}
	requireAccepted(t, problems.All().Loaded(), oneIn)
}
