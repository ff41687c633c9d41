package native

import (
	"embed"
	"maps"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

//go:embed _runtime
var runtimeFiles embed.FS

const (
	functionLibrary = "/libduipai.so"
	wholeLibrary    = "/libduipai_whole.so"
)

// Runtime is a pair of libraries in the kit, one for functions and one for whole programs, that serve forks and
// report crashes. Whatever else a language needs goes into them, since every further library would slow each fork.
type Runtime struct {
	// Folder is their place in the kit. It is empty, or starts with a slash.
	Folder string
	// DriverInputs are further sources, objects and flags of the library for functions, and Inputs of both.
	DriverInputs, Inputs []string
	// Libraries are linked into a program after them.
	Libraries []string
}

// Kit has the files of the folder _driver. It runs the steps, and then makes the runtime.
func (c *Compiler) Kit(driverFiles embed.FS, steps [][]string, r Runtime) lang.Recipe {
	files := lang.Embedded(runtimeFiles, "_runtime")
	maps.Copy(files, lang.Embedded(driverFiles, "_driver"))
	return lang.Recipe{Files: files, Env: Env(), Steps: slices.Concat(steps, c.RuntimeSteps(r))}
}

// RuntimeSteps make a runtime's libraries.
func (c *Compiler) RuntimeSteps(r Runtime) [][]string {
	step := func(library string, inputs ...string) []string {
		return slices.Concat(
			[]string{c.Path, "-O2", "-shared", "-fPIC", "-Wl,-z,now", "-Wl,--as-needed", "-xc", "crash.c"},
			c.backtrace, inputs, r.Inputs, []string{"-o", lang.OutDir + r.Folder + library})
	}
	driver := []string{"-xc", "runtime.c"}
	if len(r.DriverInputs) > 0 {
		driver = slices.Concat(driver, []string{"-xnone"}, r.DriverInputs)
	}
	return [][]string{step(functionLibrary, driver...), step(wholeLibrary, "-xc", "whole.c", "-DWHOLE_PROGRAM")}
}

// Link is the step that makes the program of a function from inputs, one of which defines __wrap_main.
// Wrapping leaves room for a main of the solution's own.
func (c *Compiler) Link(r Runtime, inputs ...string) []string {
	return c.link(r, functionLibrary, inputs, "-Wl,--wrap=main")
}

// LinkWhole is Link for a program with its own main.
// It passes no -pthread, whose macro would void a precompiled header.
func (c *Compiler) LinkWhole(r Runtime, inputs ...string) []string {
	return c.link(r, wholeLibrary, inputs, "-lpthread")
}

func (c *Compiler) link(r Runtime, library string, inputs []string, flag string) []string {
	return slices.Concat(
		[]string{c.Path}, c.linker, inputs,
		[]string{"-fno-use-linker-plugin", "-Wl,--build-id=none"},
		[]string{"-Wl,--no-as-needed", lang.KitDir + r.Folder + library},
		r.Libraries,
		[]string{"-Wl,--as-needed", "-lm", flag, "-o", lang.OutDir + "/solution"})
}
