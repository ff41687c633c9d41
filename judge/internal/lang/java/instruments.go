package java

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// addInstruments adds the builds whose classes have probes; see Instrumenter.java.
func addInstruments(t *lang.Toolchain) {
	t.Instrument(lang.Covered, probed(t, lang.Covered))
	// A trace ends before the optimising JIT compiler could pay for itself.
	t.Instrument(lang.Traced, probed(t, lang.Traced, "-XX:TieredStopAtLevel=1"))
	// Without these, the sampler would wait for the end of a library's long loop.
	t.Instrument(lang.Sampled, probed(t, lang.Sampled, "-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000"))
}

// probed is a build with an instrument's probes, which starts the JVM with further options.
func probed(t *lang.Toolchain, instrument lang.Instrument, options ...string) lang.Variant {
	variant := t.Edited("Solution.java", func(recipe *lang.Recipe, own string) error {
		mainClass := slices.Index(recipe.Steps[0], "-cp") + 2
		recipe.Steps[0] = slices.Insert(recipe.Steps[0], mainClass, "duipai.Instrumenter", string(instrument), own)
		return nil
	})
	return variant.Relaunched(func(launch *lang.Launch) { launch.Args = slices.Insert(launch.Args, 1, options...) })
}
