package golang

import (
	"embed"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

//go:embed _probes
var probeFiles embed.FS

// addInstruments compiles their packages into the kit, and derives their builds from the plain ones.
func addInstruments(t *lang.Toolchain, tools toolset) {
	files := lang.Embedded(probeFiles, "_probes")
	maps.Copy(t.Kit.Files, files)
	t.Kit.Steps = append(t.Kit.Steps, probeSteps(tools, files)...)

	t.Instrument(lang.Covered, t.Edited("solution.go", func(recipe *lang.Recipe, own string) error {
		return addProbes(recipe, own, lang.Covered)
	}))
	t.Instrument(lang.Traced, t.Edited("solution.go", addTracer))
	t.Instrument(lang.Sampled, t.Edited("solution.go", addSampler).Relaunched(onTwoProcessors))
}

// probeSteps compile each folder of files as the package duipai_FOLDER.
func probeSteps(tools toolset, files map[string]string) (steps [][]string) {
	byFolder := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		byFolder[path.Dir(name)] = append(byFolder[path.Dir(name)], name)
	}
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		name := "duipai_" + folder
		step := []string{tools.folder + "/compile", "-p", name, "-pack", "-I", lang.OutDir + "/pkg",
			"-o", lang.OutDir + "/pkg/" + name + ".a"}
		steps = append(steps, append(step, byFolder[folder]...))
	}
	return steps
}

func addProbes(recipe *lang.Recipe, own string, instrument lang.Instrument) (err error) {
	recipe.Files[own], err = withProbes(recipe.Files[own], instrument)
	// Probes are large, and optimising them would take longer than a small case does.
	withoutOptimising(recipe)
	return err
}

// addTracer first compiles the source as it is. Probes use every variable, so they would hide that one is unused.
func addTracer(recipe *lang.Recipe, own string) error {
	const unprobed = "duipai_unprobed.go"
	recipe.Files[unprobed] = "//line " + own + ":1:1\n" + recipe.Files[own]
	if err := addProbes(recipe, own, lang.Traced); err != nil {
		return err
	}
	check := slices.Clone(recipe.Steps[0])
	for i, argument := range check {
		if path.Clean(argument) == path.Clean(own) {
			check[i] = unprobed
		}
	}
	recipe.Steps = slices.Insert(recipe.Steps, 0, check)
	return nil
}

func withoutOptimising(recipe *lang.Recipe) {
	recipe.Steps[0] = slices.Insert(recipe.Steps[0], 1, "-N", "-l")
}

// addSampler leaves the source as it is. Without the optimiser, every loop keeps its code and its lines.
func addSampler(recipe *lang.Recipe, own string) error {
	const name = "duipai_sample.go"
	recipe.Files[name] = fmt.Sprintf("package main\nimport duipai_ \"duipai_sample\"\nvar _ = duipai_.Start(%q)\n", own)
	// It comes first, so that it starts before the solution's variables are initialised.
	firstFile := slices.Index(recipe.Steps[0], "-o") + 2
	recipe.Steps[0] = slices.Insert(recipe.Steps[0], firstFile, name)
	withoutOptimising(recipe)
	return nil
}

// onTwoProcessors lets the sampler run beside the solution. On one it would get a turn only every 20 ms.
func onTwoProcessors(launch *lang.Launch) {
	launch.Env[slices.Index(launch.Env, "GOMAXPROCS=1")] = "GOMAXPROCS=2"
}
