// Package native is what the languages that GCC builds or links share: finding the compiler, the runtime in C,
// and the instruments that observe.
//
// C and C++ describe themselves as a Frontend, of which Compiler.Toolchain makes the rest. A language with a compiler
// of its own, as Rust has, fills in its lang.Toolchain from a Compiler's Kit, Link and Launch, and then calls Watch.
package native

import (
	"context"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

// Compiler is gcc or g++ on this host. It never changes.
type Compiler struct {
	// Path is the program's place in the sandbox.
	Path string
	// Major is its major version.
	Major int
	// These are for a lang.Toolchain that uses it.
	Fingerprint            string
	BuildMounts, RunMounts []sandbox.Mount

	found gcc
	// libraryPath is where a program finds GCC's libraries and the kit's.
	libraryPath       string
	linker, backtrace []string
}

// Locate finds the newest program, gcc or g++.
func Locate(ctx context.Context, program string) (*Compiler, error) {
	found, err := newestGCC(ctx, program)
	if err != nil {
		return nil, err
	}
	ownMounts, err := found.buildMounts(ctx)
	if err != nil {
		return nil, err
	}
	libraries := found.mounts("lib", "lib64")
	var folders string
	for _, mount := range libraries {
		folders += mount.Target + ":"
	}
	shell := sandbox.Mount{Source: "/bin/sh", Target: "/bin/sh"}
	return &Compiler{
		Path:        found.pathInSandbox(),
		Major:       found.Major,
		Fingerprint: lang.Fingerprint(found.Path, "/usr/include/stdlib.h"),
		BuildMounts: slices.Concat(lang.SystemCompilers(), []sandbox.Mount{shell}, ownMounts),
		RunMounts:   slices.Concat(lang.SystemLibraries(), libraries),
		found:       found,
		libraryPath: folders + lang.KitDir,
		linker:      found.linkerFlags(),
		backtrace:   found.backtraceFlags(ctx),
	}, nil
}

// Env is the environment in which GCC runs.
func Env() []string { return []string{"PATH=/usr/bin", "TMPDIR=" + sandbox.TmpDir, "LC_ALL=C"} }

// Launch starts what Link made.
func (c *Compiler) Launch(memoryBytes int64) lang.Launch {
	launch := c.LaunchWhole(memoryBytes)
	launch.Freshness = lang.Fork
	// Symbols are bound once, before the first fork, and not again in every child.
	launch.Env = append(launch.Env, "LD_BIND_NOW=1")
	return launch
}

// LaunchWhole starts what LinkWhole made.
func (c *Compiler) LaunchWhole(memoryBytes int64) lang.Launch {
	return lang.Launch{
		Args:       []string{sandbox.BoxDir + "/solution"},
		Env:        []string{"LD_LIBRARY_PATH=" + c.libraryPath},
		StackBytes: lang.DeepStack(memoryBytes),
	}
}
