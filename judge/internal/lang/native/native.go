// Package native is what the languages built with GCC share: finding the
// compiler, reading preprocessed source, and the driver's runtime in C.
package native

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

//go:embed _runtime
var runtimeFiles embed.FS

// Compiler is one GCC front end on this host.
type Compiler struct {
	// Path is the program's place in the sandbox.
	Path string
	// Major is its major version.
	Major int
	// Toolchain has all but Build filled in, with a kit that makes libduipai.so.
	Toolchain *lang.Toolchain
	linker    []string
	hostPath  string
	// runtimeStep is the kit's step that makes libduipai.so.
	runtimeStep int
}

// Locate finds the newest program, gcc or g++, and adds the folder _driver of driverFiles to the kit's files.
func Locate(ctx context.Context, program string, driverFiles fs.FS) (*Compiler, error) {
	found, err := newestGCC(ctx, program)
	if err != nil {
		return nil, err
	}
	ownMounts, err := found.buildMounts(ctx)
	if err != nil {
		return nil, err
	}
	files, err := lang.Files(runtimeFiles, "_runtime")
	added, addedErr := lang.Files(driverFiles, "_driver")
	if err := errors.Join(err, addedErr); err != nil {
		return nil, err
	}
	maps.Copy(files, added)

	path, libraries := found.pathInSandbox(), found.mounts("lib", "lib64")
	runtime := slices.Concat(
		[]string{path, "-O2", "-shared", "-fPIC", "-Wl,-z,now", "-Wl,--as-needed", "-xc", "crash.c"},
		found.backtraceFlags(ctx))
	shell := sandbox.Mount{Source: "/bin/sh", Target: "/bin/sh"}
	return &Compiler{Path: path, Major: found.major, linker: found.linkerFlags(), hostPath: found.path, Toolchain: &lang.Toolchain{
		Version:     "GCC " + found.version,
		Fingerprint: lang.Fingerprint(found.path, "/usr/include/stdlib.h"),
		BuildMounts: slices.Concat(lang.SystemCompilers(), []sandbox.Mount{shell}, ownMounts),
		Libraries:   found.headerFolders(),
		RunMounts:   append(lang.SystemLibraries(), libraries...),
		Kit: lang.Recipe{Files: files, Env: Env(), Steps: [][]string{
			slices.Concat(runtime, []string{"-xc", "runtime.c", "-o", lang.OutDir + "/libduipai.so"}),
			slices.Concat(runtime, []string{"-xc", "whole.c", "-DWHOLE_PROGRAM", "-o", lang.OutDir + wholeRuntime}),
		}},
		TidyLog: tidyLog,
		Launch:  launcher(libraries),
	}}, nil
}

func launcher(libraries []sandbox.Mount) func(memoryBytes int64) lang.Launch {
	var folders string
	for _, mount := range libraries {
		folders += mount.Target + ":"
	}
	return func(memoryBytes int64) lang.Launch {
		return lang.Launch{
			Args: []string{sandbox.BoxDir + "/solution"},
			// Symbols are bound once, before the first fork, and not again in every child.
			Env:        []string{"LD_BIND_NOW=1", "LD_LIBRARY_PATH=" + folders + lang.KitDir},
			Freshness:  lang.Fork,
			StackBytes: lang.DeepStack(memoryBytes),
		}
	}
}

// Env is the environment in which GCC runs.
func Env() []string { return []string{"PATH=/usr/bin", "TMPDIR=" + sandbox.TmpDir, "LC_ALL=C"} }

// commonFlags hide the solution's symbols, so that its own read or write does
// not replace the one that the runtime calls, and keep line numbers for a crash.
// A char is signed on ARM64 too, and a GCC with its own sysroot still finds uthash.
func commonFlags() []string {
	return []string{"-O2", "-g1", "-fvisibility=hidden", "-DONLINE_JUDGE", "-fsigned-char", "-idirafter/usr/include"}
}

// Precompile adds a header of the kit's files to the kit, compiled with flags.
func (c *Compiler) Precompile(header, language string, flags ...string) {
	step := slices.Concat([]string{c.Path, "-x", language + "-header"}, commonFlags(), flags,
		[]string{header, "-o", fmt.Sprintf("%s/%s.gch", lang.OutDir, header)})
	c.Toolchain.Kit.Steps = append(c.Toolchain.Kit.Steps, step)
}

// Extend adds to libduipai.so, since every further library would slow each fork.
// The steps run first; args are further sources, objects and flags.
func (c *Compiler) Extend(steps [][]string, args ...string) {
	kit := &c.Toolchain.Kit
	kit.Steps[c.runtimeStep] = slices.Concat(kit.Steps[c.runtimeStep], []string{"-xnone"}, args)
	kit.Steps = slices.Concat(steps, kit.Steps)
	c.runtimeStep += len(steps)
}

// Link is the step that makes the program from inputs, one of which defines __wrap_main.
func (c *Compiler) Link(inputs ...string) []string {
	return slices.Concat([]string{c.Path}, c.linker, inputs, []string{
		"-fno-use-linker-plugin", "-Wl,--wrap=main", "-Wl,--build-id=none", lang.KitDir + "/libduipai.so", "-lm", "-o", lang.OutDir + "/solution",
	})
}

// Recipe compiles the file main, which defines __wrap_main, after a precompiled
// header. Wrapping leaves room for a main of the solution's own.
func (c *Compiler) Recipe(files map[string]string, main, header string, flags ...string) lang.Recipe {
	step := c.Link(slices.Concat(commonFlags(), flags, []string{"-pipe", "-fmax-errors=20", "-include", lang.KitDir + "/" + header, main})...)
	return lang.Recipe{Files: files, Steps: [][]string{step}, Env: Env()}
}

// headerFolders has the system's, which every GCC is given, and those in which a GCC keeps its own.
func (g gcc) headerFolders() []string {
	folders := []string{"/usr/include", filepath.Join(g.prefix(), "lib", "gcc")}
	if !g.isSystems() {
		folders = append(folders, filepath.Join(g.prefix(), "include"))
	}
	return folders
}
