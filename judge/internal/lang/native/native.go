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
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

//go:embed _runtime
var runtimeFiles embed.FS

// Compiler is one GCC front end on this host.
type Compiler struct {
	// Path is the program's place in the sandbox.
	Path string
	// Toolchain has all but Build filled in, with a kit that makes libduipai.so.
	Toolchain *lang.Toolchain
	linker    []string
	// runtimeStep is the kit's step that makes libduipai.so.
	runtimeStep int
}

// Locate finds program, such as gcc, and adds the files in the folder _driver of driverFiles to the kit's own.
func Locate(ctx context.Context, program string, driverFiles fs.FS) (*Compiler, error) {
	path, err := realCompiler(program)
	if err != nil {
		return nil, err
	}
	version, err := lang.Ask(ctx, path, "-dumpfullversion")
	if err != nil {
		return nil, err
	}
	files, err := lang.Files(runtimeFiles, "_runtime")
	added, addedErr := lang.Files(driverFiles, "_driver")
	if err := errors.Join(err, addedErr); err != nil {
		return nil, err
	}
	maps.Copy(files, added)
	c := &Compiler{Path: path, Toolchain: &lang.Toolchain{
		Version:     "GCC " + version[0],
		Fingerprint: lang.Fingerprint(path, "/usr/include/stdlib.h"),
		BuildMounts: append(lang.SystemCompilers(), sandbox.Mount{Source: "/bin/sh", Target: "/bin/sh"}),
		RunMounts:   lang.SystemLibraries(),
		Kit:         lang.Recipe{Files: files, Env: Env()},
		TidyLog:     tidyLog,
	}}
	c.relocate(filepath.Dir(filepath.Dir(path)))
	if _, err := os.Stat("/usr/bin/ld.gold"); err == nil {
		c.linker = []string{"-fuse-ld=gold"}
	}

	runtime := []string{c.Path, "-O2", "-shared", "-fPIC", "-Wl,-z,now", "-Wl,--as-needed", "-xc", "crash.c"}
	// GCC prints a bare name for a library that it does not have.
	if found, err := lang.Ask(ctx, path, "-print-file-name=libbacktrace.a"); err == nil && filepath.IsAbs(found[0]) {
		runtime = append(runtime, "-DHAVE_BACKTRACE", "-lbacktrace", "-Wl,--wrap=dl_iterate_phdr")
	}
	c.Toolchain.Kit.Steps = [][]string{
		slices.Concat(runtime, []string{"-xc", "runtime.c", "-o", lang.OutDir + "/libduipai.so"}),
		slices.Concat(runtime, []string{"-xc", "whole.c", "-DWHOLE_PROGRAM", "-o", lang.OutDir + wholeRuntime}),
	}
	return c, nil
}

// realCompiler passes over a wrapper such as ccache, which has nothing to work with in a sandbox.
func realCompiler(program string) (string, error) {
	path, err := lang.Resolve(program)
	if err == nil && strings.HasSuffix(path, "ccache") {
		return filepath.EvalSymlinks("/usr/bin/" + program)
	}
	return path, err
}

// relocate mounts a GCC from outside /usr, which finds its parts relative to itself.
func (c *Compiler) relocate(prefix string) {
	t := c.Toolchain
	var libraries []string
	if prefix != "/usr" {
		c.Path = lang.ToolchainDir + strings.TrimPrefix(c.Path, prefix)
		for _, folder := range []string{"/bin", "/include", "/libexec", "/lib", "/lib64"} {
			if _, err := os.Stat(prefix + folder); err != nil {
				continue
			}
			mount := sandbox.Mount{Source: prefix + folder, Target: lang.ToolchainDir + folder}
			t.BuildMounts = append(t.BuildMounts, mount)
			if folder == "/lib" || folder == "/lib64" {
				t.RunMounts, libraries = append(t.RunMounts, mount), append(libraries, mount.Target)
			}
		}
	}
	t.Launch = func(memoryBytes int64) lang.Launch {
		// Symbols are bound once, before the first fork, and not again in every child.
		env := []string{"LD_BIND_NOW=1", "LD_LIBRARY_PATH=" + strings.Join(append(libraries, lang.KitDir), ":")}
		return lang.Launch{Args: []string{sandbox.BoxDir + "/solution"}, Env: env, Freshness: lang.Fork, StackBytes: lang.DeepStack(memoryBytes)}
	}
}

// Env is the environment in which GCC runs.
func Env() []string { return []string{"PATH=/usr/bin", "TMPDIR=" + sandbox.TmpDir, "LC_ALL=C"} }

// commonFlags hide the solution's symbols, so that its own read or write does
// not replace the one that the runtime calls, and keep line numbers for a crash.
func commonFlags() []string { return []string{"-O2", "-g1", "-fvisibility=hidden", "-DONLINE_JUDGE"} }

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
