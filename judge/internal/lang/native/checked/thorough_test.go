//go:build thorough

package checked_test

import (
	"flag"
	"io/fs"
	"os"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/problems"
)

func TestThoroughSpecimens(t *testing.T) {
	names := workshop.Must(fs.Glob(os.DirFS("_specimens"), "*/*"))
	isSampled := func(name string) bool { return slices.Contains(sampledSpecimens, name) }
	checkSpecimens(t, slices.DeleteFunc(names, isSampled))
}

var everySolution = flag.Bool("every", false, "try every accepted solution in C and C++, and not one in twenty")

func TestThoroughTheCataloguesSolutionsStayAccepted(t *testing.T) {
	oneIn := 20
	if *everySolution {
		oneIn = 1
	}
	requireAccepted(t, problems.All().Loaded(), oneIn)
}
