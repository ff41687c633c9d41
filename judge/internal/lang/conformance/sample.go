package conformance

import (
	"maps"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/problem"
)

// Each file costs a compile, so a plain "go test" tries a sample with something of every kind.
// The build tag "thorough" adds all the rest.
var (
	sampledFunctions = strings.Fields(`
		types/AC_plain negate-grid/AC_plain mirror-tree/WA_cycle total/AC_global_state
		total/CE_syntax total/RE_crash total/MLE_fill tight/TLE_loop tight/OLE_stdout`)
	sampledPrograms = strings.Fields(`sum/AC_plain sum/CE_syntax sum/RE_crash tight/TLE_loop guess/AC_plain`)
	sampledLineups  = strings.Fields(`total/messy sum/messy`)
	sampledStubs    = strings.Fields(`types negate-grid`)
)

// takes reports whether a name belongs to the part that is being run: the sample, or the rest.
func (s suite) takes(name string, sample []string) bool {
	return slices.Contains(sample, name) == s.isSample
}

// sampleOfObserved has the first file that states each of requiredDirectives.
func (s suite) sampleOfObserved(corpus map[string]problem.Solution) (sample, unstated []string) {
	names := slices.Sorted(maps.Keys(corpus))
	for _, directive := range s.requiredDirectives() {
		at := slices.IndexFunc(names, func(name string) bool {
			return len(specimen{directives: directives(corpus[name].Source)}.named(directive)) > 0
		})
		if at < 0 {
			unstated = append(unstated, directive)
			continue
		}
		sample = append(sample, names[at])
	}
	return sample, unstated
}
