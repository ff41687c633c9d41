// Package rust is the language Rust. Its programs share the fork server and the
// crash reports of package native, whose GCC also links them.
package rust

import (
	"context"
	"embed"
	"regexp"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

//go:embed _driver _starters
var embedded embed.FS

var lexicon = lang.NewLexicon(`\buse\s[\w:,*{}\s]*`,
	`Self as async await break const continue crate dyn else enum extern false fn for if impl in let loop
	match mod move mut pub ref return self static struct super trait true type unsafe use where while`)

// Language describes Rust.
func Language() lang.Language {
	return lang.Language{
		ID: "rust", Name: "Rust", Extension: ".rs",
		Aliases: regexp.MustCompile(`^(rust|rs\b)`),
		Command: "rustc --edition=2021 -C opt-level=3 -C panic=abort",
		Notes: phrase.New(
			"Compiled for release by rustc 1.%d or later, so arithmetic that overflows wraps. "+
				"`Solution` and the node types are declared unless the code declares them, and `std::collections::*`, `Rc`, `RefCell`, `min`, `max`, `Ordering` and `Reverse` need no `use`. "+
				"The only crate is `rand`, in a small version of this site's own that is seeded anew in each case: `thread_rng`, `rng`, `random`, `Rng`, `SeedableRng`, `Uniform`, `choose` and `shuffle`, under their names in versions 0.7 to 0.9. "+
				"The stack may use most of the memory limit.",
			"由 rustc 1.%d 或更高版本以发布模式编译，因此算术溢出会回绕。"+
				"若代码未声明 `Solution` 和节点类型，则会自动声明；`std::collections::*`、`Rc`、`RefCell`、`min`、`max`、`Ordering` 和 `Reverse` 无需 `use`。"+
				"唯一可用的 crate 是 `rand`，为本站自带的精简版本，每个用例都会重新播种：提供 `thread_rng`、`rng`、`random`、`Rng`、`SeedableRng`、`Uniform`、`choose` 和 `shuffle`，兼容 0.7 至 0.9 版的名称。"+
				"栈可以使用内存限制的大部分。", oldestMinor),
		Remedy: phrase.New("Install Rust 1.%d or later from https://rustup.rs, put `rustc` on PATH, and install GCC to link with: `sudo apt install gcc libc6-dev`",
			"请从 https://rustup.rs 安装 Rust 1.%d 或更高版本，将 `rustc` 加入 PATH，并安装用于链接的 GCC：`sudo apt install gcc libc6-dev`", oldestMinor),
		TimeFactor: 1,
		Comment:    "//",
		Syntax:     syntax,
		Lexicon:    lexicon,
		Idiom:      idiom,
		Loops:      lang.BlockLoops,
		SelfTest:   "impl Solution { pub fn total(numbers: Vec<i32>) -> i32 { numbers.iter().sum::<i32>() + rand::random_range(0..1) } }",
		Explain:    explain,
		Locate:     locate,
		Starters:   embedded,
		Editor:     editor,
		Functions: lang.Functions{Stub: stub, Reserved: reserved, WholeNotes: phrase.New(
			"it has `std` alone, nothing is imported for it, and a panic unwinds.",
			"只能使用 `std`，不会自动导入任何名称，panic 时会展开栈。")},
		IO: lang.IO{
			Reads:  regexp.MustCompile(`\bread_line\s*\(`),
			Prints: regexp.MustCompile(`\b(?:print|write)(?:ln)?\b`),
		},
		Packaging: lang.Packaging{
			Build: "rustc -O --edition 2021 -o {folder}/program {main}", Run: `"$here/{folder}/program"`,
			Compilers: "rustc", Entry: lang.MainFunction,
		},
	}
}

func locate(ctx context.Context) (*lang.Toolchain, error) {
	var rustc *installation
	var gcc *native.Compiler
	var locating errgroup.Group
	locating.Go(func() (err error) { rustc, err = findInstallation(ctx); return err })
	locating.Go(func() (err error) { gcc, err = native.Locate(ctx, "gcc"); return err })
	if err := locating.Wait(); err != nil {
		return nil, err
	}
	crate := func(name, root string) []string {
		return rustc.compile(root, "--crate-name="+name, "--emit=metadata="+lang.OutDir+"/lib"+name+".rmeta,obj="+sandbox.TmpDir+"/"+name+".o")
	}
	objects := []string{sandbox.TmpDir + "/duipai.o", sandbox.TmpDir + "/rand.o"}
	runtime := native.Runtime{DriverInputs: append(objects, rustc.libraries()...)}
	kit := gcc.Kit(embedded, [][]string{crate("duipai", "duipai.rs"), crate("rand", "rand/lib.rs")}, runtime)
	toolchain := &lang.Toolchain{
		Version:     rustc.version,
		Fingerprint: gcc.Fingerprint + rustc.fingerprint,
		BuildMounts: slices.Concat(gcc.BuildMounts, rustc.buildMounts),
		RunMounts:   slices.Concat(gcc.RunMounts, rustc.runMounts),
		Kit:         kit,
		Build: func(s value.Signature, source string) (lang.Recipe, error) {
			files, err := render(s, source)
			steps := [][]string{rustc.compileFunction(), gcc.Link(runtime, rustc.linkInputs()...)}
			return lang.Recipe{Files: files, Env: native.Env(), Retries: retries(), Steps: steps}, err
		},
		TidyLog: tidyLog,
		Launch:  gcc.Launch,
		Whole:   whole(rustc, gcc, runtime),
	}
	toolchain.Lineup = lineup(toolchain)
	watch(toolchain, rustc, gcc)
	return toolchain, nil
}
