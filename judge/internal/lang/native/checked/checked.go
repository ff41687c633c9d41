// Package checked is the checked build of C and C++: how it is made, and what its records mean.
package checked

import (
	"context"
	"embed"
	"maps"
	"path"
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

// builder makes each recipe from the plain build's, so that both accept the same code.
type builder struct {
	Dialect
	compiler *native.Compiler
}

// Install adds lang.Checked to a toolchain whose plain build is complete.
func Install(ctx context.Context, compiler *native.Compiler, dialect Dialect) error {
	toolchain := compiler.Toolchain
	if missing := lacks(ctx, compiler); !missing.IsZero() {
		toolchain.Advice = phrase.Join("\n", toolchain.Advice, missing)
		toolchain.Instrument(lang.Checked, lang.Variant{Missing: missing})
		return nil
	}
	b := builder{Dialect: dialect, compiler: compiler}
	if err := b.extendKit(&toolchain.Kit); err != nil {
		return err
	}
	toolchain.Instrument(lang.Checked, lang.Variant{
		Build: func(s value.Signature, source string) (lang.Recipe, error) {
			recipe, err := toolchain.Build(s, source)
			return b.convert(recipe, "driver"), err
		},
		ExplainCrash: reportStart,
		Whole: lang.Whole{ExplainCrash: reportStart, Build: func(sources lang.Sources) (lang.Recipe, error) {
			recipe, err := toolchain.Whole.Build(sources)
			return b.convert(recipe, ""), err
		}},
		Inspector: func(build lang.CheckedBuild) lang.Inspector { return newInspector(dialect, build) },
		Faulty:    "int main(void) { int *cell = (int *)__builtin_malloc(4); return cell[1]; }\n",
	})
	return nil
}

// reportStart keeps from the prints the rule that libasan draws before the runtime can stop it.
func reportStart(prints string) (lang.Crash, bool) {
	before, found := strings.CutSuffix(prints, strings.Repeat("=", 65)+"\n")
	return lang.Crash{Offset: len(before)}, found
}

func lacks(ctx context.Context, compiler *native.Compiler) phrase.Text {
	hasBacktrace := slices.Contains(slices.Concat(compiler.Toolchain.Kit.Steps...), "-DHAVE_BACKTRACE")
	if hasBacktrace && compiler.HasLibrary(ctx, "libasan.so") {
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

func (b builder) extendKit(kit *lang.Recipe) error {
	files, err := lang.Files(kitFiles, "_kit")
	if err != nil {
		return err
	}
	maps.Copy(kit.Files, files)
	steps := [][]string{{"/bin/sh", "-c", "cp -R ." + folder + " " + lang.OutDir}}
	for _, step := range kit.Steps {
		at := slices.IndexFunc(step, func(arg string) bool { return isRuntime(arg, lang.OutDir) })
		if at < 0 {
			continue
		}
		step = slices.Clone(step)
		step[at] = lang.OutDir + folder + "/" + path.Base(step[at])
		steps = append(steps, append(step, "-xc", "checks.c", "-DDUIPAI_CHECKED", "-fno-omit-frame-pointer",
			"-Wl,--wrap=duipai_catch_signals,--wrap=duipai_write", "-lasan"))
	}
	kit.Steps = append(kit.Steps, steps...)
	flags := slices.Concat(b.codeFlags(), b.HeaderFlags)
	if b.IsC {
		b.compiler.Precompile("."+folder+"/prelude.h", "c", flags...)
		return nil
	}
	kit.Steps = append(kit.Steps, []string{"/bin/sh", "patch.sh", b.compiler.Path, lang.OutDir + folder})
	b.compiler.Precompile("."+folder+"/common.h", "c++", append(flags, "-isystem"+lang.OutDir+folder)...)
	return nil
}

func isRuntime(file, in string) bool {
	return file == in+"/libduipai.so" || file == in+"/libduipai_whole.so"
}

// convert leaves the file with the given stem, if there is one, as it is.
func (b builder) convert(plain lang.Recipe, driver string) lang.Recipe {
	if len(plain.Steps) == 0 {
		return plain
	}
	files := maps.Clone(plain.Files)
	for name, text := range files {
		if strings.TrimSuffix(name, path.Ext(name)) != driver {
			files[name] = spread(b.Dialect, text).text
		} else if !b.IsC {
			files[name] = "#include <bits/stdc++.h>\n" + text
		}
	}
	// A source may jump past a watched variable, or hide from spread behind a macro.
	retries := []lang.Retry{{Sign: `error: .*(?:jump|cleanup|duipai_|__attribute__)`, Flag: unwatched}}
	if b.IsC {
		retries = append(retries, lang.Retry{Sign: `multiple definition`, Flag: "-fcommon"})
	} else {
		retries = append(retries, lang.Retry{Sign: `error`, Flag: include + "checks.h"})
	}
	return lang.Recipe{
		Files: files, Env: plain.Env, Steps: [][]string{b.step(plain.Steps[0])}, Retries: append(retries, plain.Retries...),
	}
}

func (b builder) step(plain []string) []string {
	var step []string
	for i, arg := range plain {
		isHeader := arg == "-include" || i > 0 && plain[i-1] == "-include"
		switch {
		case isRuntime(arg, lang.KitDir):
			step = append(step, "-Wl,--no-as-needed", lang.KitDir+folder+"/"+path.Base(arg), "-lasan", "-Wl,--as-needed")
		// A common global would have no poison around it.
		case arg == "-fcommon", arg == "-I"+lang.KitDir, isHeader:
		default:
			step = append(step, arg)
		}
	}
	header := include + "checks.h"
	if !b.IsC {
		header = include + "common.h"
	} else if slices.Contains(plain, "-include") {
		header = include + "prelude.h"
	}
	// An older libasan cannot start in a relocated program where vm.mmap_rnd_bits is 32.
	return slices.Concat(step, b.codeFlags(), warningFlags(), []string{header, watched, "-no-pie"})
}
