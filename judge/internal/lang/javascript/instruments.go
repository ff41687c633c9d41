package javascript

import (
	"maps"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

const rewriter = lang.KitDir + "/instrument.js"

// addInstruments has each instrument rewrite the solution as it is built, and load its collector before the driver.
func addInstruments(toolchain *lang.Toolchain) {
	for _, instrument := range []lang.Instrument{lang.Covered, lang.Sampled, lang.Traced, lang.Watched} {
		rewrite := []string{interpreter, "--expose-internals", rewriter, string(instrument), lang.OutDir}
		variant := toolchain.ByEnvironment(instrument).Relaunched(preload)
		variant.Build = func(s value.Signature, source string) (lang.Recipe, error) {
			recipe, err := toolchain.Build(s, source)
			recipe.Steps = [][]string{slices.Concat(rewrite, []string{"solution.js"}, slices.Sorted(maps.Keys(recipe.Files)))}
			return recipe, err
		}
		variant.Whole.Build = func(sources lang.Sources) (lang.Recipe, error) {
			recipe, err := toolchain.Whole.Build(sources)
			recipe.Steps = append(recipe.Steps, slices.Concat(rewrite, []string{sources.Learners()}))
			return recipe, err
		}
		toolchain.Instrument(instrument, variant)
	}
}

func preload(launch *lang.Launch) {
	launch.Args = slices.Insert(launch.Args, 1, "--require", lang.KitDir+"/preload.js")
}
