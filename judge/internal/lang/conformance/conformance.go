// Package conformance is the suite that every language passes, in a test of its own package.
package conformance

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
)

// toolchainFlag lets CI prove that a run used the toolchain that it installed.
const toolchainFlag = "toolchain"

// Main is the TestMain of a language's package.
func Main(m *testing.M) {
	judge.ServeOracle(BuiltIns)
	flag.String(toolchainFlag, "", "fail unless the toolchain's version starts with this")
	os.Exit(m.Run())
}

type suite struct {
	judge    *judge.Judge
	language judge.Language
	// descriptor and toolchain tell which of the optional parts the language has.
	descriptor lang.Language
	toolchain  *lang.Toolchain
	// functions and programs are the corpus, by PROBLEM/VERDICT_name.
	functions, programs map[string]problem.Solution
	// isSample is false while the rest of the corpus is run.
	isSample bool
}

// Test runs the suite on a sample of the corpus in the working directory.
// With the build tag "thorough", a subtest of that name runs the rest.
func Test(t *testing.T, language string) {
	j := judgetest.New(t)
	judgetest.Need(t, j, language)
	all := j.Languages(t.Context())
	s := suite{judge: j, language: all[slices.IndexFunc(all, func(l judge.Language) bool { return l.ID == language })]}
	if wanted := flag.Lookup(toolchainFlag).Value.String(); !strings.HasPrefix(s.language.Version, wanted) {
		t.Fatalf("the version is %s, and not %s", s.language.Version, wanted)
	}
	s.descriptor, _ = registry.Find(language)
	s.toolchain = workshop.Must(s.descriptor.Locate(t.Context()))
	s.programs = s.read(t, "_corpus/whole/", requiredPrograms)
	if !s.language.WholeOnly {
		s.functions = s.read(t, "_corpus/", requiredFunctions)
	}
	sample := s
	sample.isSample = true
	tests := sample.testsOfTheCorpus()
	tests["descriptor"], tests["starters"] = s.testDescriptor, s.testStarters
	if s.language.WholeOnly {
		tests["whole_only"] = s.testWholeOnly
	} else {
		tests["state"], tests["pasting"] = s.testState, s.testPasting
	}
	if isThorough {
		tests["thorough"] = s.testTheRest
	}
	runAll(t, tests)
}

func (s suite) testsOfTheCorpus() map[string]func(*testing.T) {
	tests := map[string]func(*testing.T){
		"programs": s.testPrograms, "observed": s.testObservations, "lineups": s.testLineups,
	}
	if !s.language.WholeOnly {
		tests["functions"], tests["stubs"] = s.testFunctions, s.testStubs
	}
	return tests
}

func (s suite) testTheRest(t *testing.T) {
	tests := s.testsOfTheCorpus()
	tests["without_cgroups"], tests["edits_alone"] = s.testWithoutCgroups, s.testEditsAlone
	runAll(t, tests)
}

func runAll(t *testing.T, tests map[string]func(*testing.T)) {
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}
