package native

import (
	"embed"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/observe"
)

//go:embed _watch
var collectorFiles embed.FS

// watchedFile lies beside a watched program. It has the name of the solution's file, and then its text.
const watchedFile = "watched"

// targetFlagsFile is the kit's; see target_flags.sh.
const targetFlagsFile = "/target.flags"

// Watching is how a language compiles a solution for the instruments that observe it.
type Watching struct {
	// Extension is that of the solution's file.
	Extension string
	// LineFlags follow the plain build's. They turn optimisation off, and ask for a table of lines in DWARF 4,
	// with a sequence for each function.
	LineFlags []string
	// VariableFlags follow those for a trace. They describe the variables, and keep frame pointers.
	VariableFlags []string
	// Env is added to the compiler's environment.
	Env []string
	// TracerInputs are linked into the collector of steps, and may define duipai_flush_prints and duipai_is_panicking.
	TracerInputs []string
}

// unoptimisedFlags keep the macros and the target's flags of -O2, so that GCC accepts the plain precompiled header.
func unoptimisedFlags() []string {
	return []string{"-O0", "-D__OPTIMIZE__", "-U__NO_INLINE__", "@" + lang.KitDir + targetFlagsFile}
}

func (c *Compiler) watchingGCC(extension string) Watching {
	return Watching{
		Extension: extension,
		LineFlags: append(unoptimisedFlags(), "-gdwarf-4", "-g1", "-ffunction-sections",
			// After a function with options of its own, as the driver has, GCC would return to the header's -O2.
			"-D__optimize__(level)="),
		VariableFlags: append([]string{"-g2", "-fno-omit-frame-pointer"}, c.FillFlags()...),
	}
}

// Watch adds the instruments that observe to a toolchain that has its plain builds.
func (c *Compiler) Watch(t *lang.Toolchain, w Watching) {
	kit := &t.Kit
	kit.Steps = append(kit.Steps, []string{"/bin/sh", "target_flags.sh", c.Path, lang.OutDir + targetFlagsFile})
	c.addCollector(t, lang.Covered, w, w.LineFlags, "traps.c", "cover.c")
	c.addCollector(t, lang.Sampled, w, w.LineFlags, "sample.c")
	tracer := []string{
		"traps.c", "trace.c", "step.c", "entries.c", "locate.c", "memory.c",
		"json.c", "values.c", "scalars.c", "libstdcxx.c", "ruststd.c",
	}
	flags := slices.Concat(w.LineFlags, w.VariableFlags)
	c.addCollector(t, lang.Traced, w, flags, append(tracer, w.TracerInputs...)...)
	maps.Copy(kit.Files, lang.Embedded(collectorFiles, "_watch"))
}

// addCollector has the kit make a library of inputs, which the instrument preloads.
func (c *Compiler) addCollector(
	t *lang.Toolchain, instrument lang.Instrument, w Watching, flags []string, inputs ...string,
) {
	library := fmt.Sprintf("/libduipai_%s.so", instrument)
	step := slices.Concat(
		[]string{c.Path, "-O1", "-shared", "-fPIC", "-fvisibility=hidden", "-Wl,-z,now", "-Wl,--as-needed"}, limitMacros())
	for _, input := range append([]string{"program.c", "lines.c"}, inputs...) {
		// g++ would take it for C++.
		language := "-xnone"
		if path.Ext(input) == ".c" {
			language = "-xc"
		}
		step = append(step, language, input)
	}
	t.Kit.Steps = append(t.Kit.Steps, append(step, "-o", lang.OutDir+library))
	built := t.Edited("solution"+w.Extension, func(recipe *lang.Recipe, own string) error {
		w.change(recipe, own, flags)
		return nil
	})
	t.Instrument(instrument, built.Relaunched(func(launch *lang.Launch) {
		launch.Env = append(launch.Env, "LD_PRELOAD="+lang.KitDir+library)
	}))
}

func limitMacros() []string {
	return []string{
		fmt.Sprint("-DSAMPLE_MICROSECONDS=", observe.SamplePeriod.Microseconds()),
		fmt.Sprint("-DMAX_STEPS=", observe.MaxSteps),
		fmt.Sprint("-DMAX_ITEMS=", observe.MaxItems),
		fmt.Sprint("-DMAX_VALUES=", observe.MaxValues),
		fmt.Sprint("-DMAX_FRAMES=", observe.MaxFrames),
		fmt.Sprint("-DMAX_TEXT_RUNES=", observe.MaxTextRunes),
	}
}

// ownOptions would have GCC optimise even at -O0, as any change of options brings back the precompiled header's.
var ownOptions = regexp.MustCompile(
	`(?m)^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+(?:optimize|target|\w+_options)\b.*|` +
		`__attribute(?:__)? ?\(\((?:optimize|target)\([^()\n]*\)\)\)`)

// WithoutOwnOptions drops such pragmas and attributes, unless the source needs its target in order to compile.
func WithoutOwnOptions(source string) string {
	if strings.Contains(source, "intrin.h") {
		return source
	}
	return ownOptions.ReplaceAllString(source, "")
}

// change takes a plain recipe, whose first step compiles the file own.
func (w Watching) change(recipe *lang.Recipe, own string, flags []string) {
	const listing = "duipai_" + watchedFile
	source := WithoutOwnOptions(recipe.Files[own])
	recipe.Files[own] = source
	recipe.Files[listing] = path.Clean(own) + "\n" + source + "\n"
	recipe.Env = slices.Concat(recipe.Env, w.Env)
	keepListing := []string{"/bin/sh", "-c", "cp " + listing + " " + lang.OutDir + "/" + watchedFile}
	recipe.Steps = append(recipe.WithFlags(flags...).Steps, keepListing)
}
