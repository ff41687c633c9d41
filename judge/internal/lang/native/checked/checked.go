// Package checked is the checked build of C and C++: how it is made, and what its records mean.
package checked

import (
	"context"
	"embed"
	"maps"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

//go:embed _kit
var kitFiles embed.FS

const (
	// folder is the part of the kit that holds this build's headers and runtimes.
	folder = "/checked"
	// include is spelled so that a retry can replace it.
	include = "--include=" + lang.KitDir + folder + "/"
)

// Dialect is what differs between C and C++.
type Dialect struct {
	Syntax lang.Syntax
	IsC    bool
	// HeaderFlags are those with which the plain build's header is precompiled.
	HeaderFlags []string
}

// builder makes each recipe from the plain build's compilation, so that both accept the same code.
type builder struct {
	Dialect
	compiler *native.Compiler
	runtime  native.Runtime
}

// Toolchain is that of a frontend, with lang.Checked added.
func Toolchain(
	ctx context.Context, compiler *native.Compiler, frontend native.Frontend, dialect Dialect,
) *lang.Toolchain {
	toolchain := compiler.Toolchain(frontend)
	if missing := lacks(ctx, compiler); !missing.IsZero() {
		toolchain.Advice = phrase.Join("\n", toolchain.Advice, missing)
		toolchain.Instrument(lang.Checked, lang.Variant{Missing: missing})
		return toolchain
	}
	b := builder{Dialect: dialect, compiler: compiler, runtime: native.Runtime{
		Folder:       folder,
		DriverInputs: frontend.Runtime.DriverInputs,
		Inputs: []string{
			"-xc", "checks.c", "-DDUIPAI_CHECKED", "-fno-omit-frame-pointer",
			"-Wl,--wrap=duipai_catch_signals,--wrap=duipai_write", "-lasan",
		},
		Libraries: []string{"-lasan"},
	}}
	toolchain.Kit.Steps = append(toolchain.Kit.Steps, b.kitSteps()...)
	toolchain.Instrument(lang.Checked, lang.Variant{
		Build: func(s value.Signature, source string) (lang.Recipe, error) {
			compilation, err := frontend.Function(s, source)
			return b.recipe(compilation), err
		},
		Launch:       toolchain.Launch,
		ExplainCrash: reportStart,
		Whole: lang.Whole{
			Build: func(sources lang.Sources) (lang.Recipe, error) {
				return b.recipe(frontend.Whole(sources)), nil
			},
			Launch:       toolchain.Whole.Launch,
			ExplainCrash: reportStart,
		},
		Inspector: func(build lang.CheckedBuild) lang.Inspector { return newInspector(dialect, build) },
		Faulty:    "int main(void) { int *cell = (int *)__builtin_malloc(4); return cell[1]; }\n",
	})
	maps.Copy(toolchain.Kit.Files, lang.Embedded(kitFiles, "_kit"))
	return toolchain
}

// reportStart keeps from the prints the rule that libasan draws before the runtime can stop it.
func reportStart(prints string) (lang.Crash, bool) {
	before, found := strings.CutSuffix(prints, strings.Repeat("=", 65)+"\n")
	return lang.Crash{Offset: len(before)}, found
}

func lacks(ctx context.Context, compiler *native.Compiler) phrase.Text {
	if compiler.HasBacktrace() && compiler.HasLibrary(ctx, "libasan.so") {
		return phrase.Text{}
	}
	return phrase.New(
		"Misuses of memory go unnoticed without GCC's libasan and libbacktrace: "+
			"`sudo apt install libgcc-%[1]d-dev`, or `sudo dnf install libasan`",
		"缺少 GCC 的 libasan 或 libbacktrace，无法发现内存错误：`sudo apt install libgcc-%[1]d-dev` 或 `sudo dnf install libasan`",
		compiler.Major)
}

// codeFlags must be the same for the precompiled header and for a solution.
func (b builder) codeFlags() []string {
	flags := []string{
		"-O0", "-fno-pie", "-isystem" + lang.KitDir + folder,
		// By way of -Wp, so that GCC links neither libubsan nor libasan ahead of the runtime.
		"-Wp,-fsanitize=address,-fsanitize=bounds,-fsanitize=signed-integer-overflow,-fsanitize=return",
		// A call for each access compiles faster than a check in line, and lets the runtime see what is read.
		"--param=asan-instrumentation-with-call-threshold=0",
	}
	if !b.IsC {
		// It is too slow for the library's many small functions.
		flags = append(flags, "--param=asan-use-after-return=0")
	}
	return append(flags, b.compiler.FillFlags()...)
}

func (b builder) kitSteps() [][]string {
	steps := [][]string{{"/bin/sh", "-c", "cp -R ." + folder + " " + lang.OutDir}}
	steps = append(steps, b.compiler.RuntimeSteps(b.runtime)...)
	flags := slices.Concat(b.codeFlags(), b.HeaderFlags)
	if b.IsC {
		return append(steps, b.compiler.Precompile("."+folder+"/prelude.h", "c", flags...))
	}
	return append(steps,
		[]string{"/bin/sh", "patch.sh", b.compiler.Path, lang.OutDir + folder},
		b.compiler.Precompile("."+folder+"/common.h", "c++", append(flags, "-isystem"+lang.OutDir+folder)...))
}

func (b builder) recipe(plain native.Compilation) lang.Recipe {
	checked := plain
	checked.PlainFlags = nil
	checked.Files = b.files(plain)
	checked.Retries = append(b.retries(), plain.Retries...)
	// An older libasan cannot start in a relocated program where vm.mmap_rnd_bits is 32.
	flags := slices.Concat(b.codeFlags(), warningFlags(), []string{include + b.header(plain), watched, "-no-pie"})
	return b.compiler.Recipe(b.runtime, checked).WithFlags(flags...)
}

// files spreads the sources, and leaves the driver's lines as they are.
func (b builder) files(plain native.Compilation) map[string]string {
	files := maps.Clone(plain.Files)
	for name, text := range files {
		isDriver := !plain.IsWhole && slices.Contains(plain.Inputs, name)
		if !isDriver {
			files[name] = spread(b.Dialect, text).text
		} else if !b.IsC {
			files[name] = "#include <bits/stdc++.h>\n" + text
		}
	}
	return files
}

func (b builder) retries() []lang.Retry {
	// A source may jump past a watched variable, or hide from spread behind a macro.
	unwatching := lang.Retry{Sign: `error: .*(?:jump|cleanup|duipai_|__attribute__)`, Flag: unwatched}
	if b.IsC {
		return []lang.Retry{unwatching, {Sign: `multiple definition`, Flag: "-fcommon"}}
	}
	return []lang.Retry{unwatching, {Sign: `error`, Flag: include + "checks.h"}}
}

func (b builder) header(plain native.Compilation) string {
	switch {
	case !b.IsC:
		return "common.h"
	case plain.IsWhole:
		return "checks.h"
	default:
		return "prelude.h"
	}
}
