// Package rust is the language Rust. Its programs share the fork server and the
// crash reports of package native, whose GCC also links them.
package rust

import (
	"context"
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"golang.org/x/sync/errgroup"
)

//go:embed _driver
var driverFiles embed.FS

var lexicon = lang.NewLexicon(`\buse\s[\w:,*{}\s]*`,
	`Self abstract as async await become box break const continue crate do dyn else enum extern false final fn for if impl in let loop
	macro match mod move mut override priv pub ref return self static struct super trait true try type typeof unsafe unsized use virtual where while yield`)

// Language describes Rust.
func Language() lang.Language {
	return lang.Language{
		ID: "rust", Name: "Rust", Extension: ".rs",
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
		Syntax:     syntax,
		Lexicon:    lexicon,
		Idiom:      idiom,
		Loops:      lang.BlockLoops,
		SelfTest:   "impl Solution { pub fn total(numbers: Vec<i32>) -> i32 { numbers.iter().sum::<i32>() + rand::random_range(0..1) } }",
		Stub:       stub,
		Explain:    explain,
		Locate:     locate,
		Starters:   starters,
		WholeNotes: wholeNotes(),
	}
}

func locate(ctx context.Context) (*lang.Toolchain, error) {
	var rustc *installation
	var gcc *native.Compiler
	var locating errgroup.Group
	locating.Go(func() (err error) { rustc, err = findInstallation(ctx); return err })
	locating.Go(func() (err error) { gcc, err = native.Locate(ctx, "gcc", driverFiles); return err })
	if err := locating.Wait(); err != nil {
		return nil, err
	}
	crate := func(name, root string) []string {
		return rustc.compile(root, "--crate-name="+name, "--emit=metadata="+lang.OutDir+"/lib"+name+".rmeta,obj="+sandbox.TmpDir+"/"+name+".o")
	}
	gcc.Extend([][]string{crate("duipai", "duipai.rs"), crate("rand", "rand/lib.rs")},
		slices.Concat([]string{sandbox.TmpDir + "/duipai.o", sandbox.TmpDir + "/rand.o"}, rustc.libraries())...)

	toolchain := gcc.Toolchain
	toolchain.Version, toolchain.TidyLog = rustc.version, tidyLog
	toolchain.Whole = whole(rustc, gcc)
	toolchain.Lineup = lineup(toolchain)
	toolchain.Fingerprint += rustc.fingerprint
	toolchain.BuildMounts = append(toolchain.BuildMounts, rustc.buildMounts...)
	toolchain.RunMounts = append(toolchain.RunMounts, rustc.runMounts...)
	toolchain.Build = func(s value.Signature, source string) (lang.Recipe, error) {
		const object = sandbox.TmpDir + "/solution.o"
		files, err := render(s, source)
		return lang.Recipe{Files: files, Env: native.Env(), Retries: retries(), Steps: [][]string{
			rustc.compile("solution.rs", "--emit=obj="+object, "-Cdebuginfo=line-tables-only", "-Crelocation-model=pie",
				"--extern=duipai_runtime="+lang.KitDir+"/libduipai.rmeta", "--extern=rand="+lang.KitDir+"/librand.rmeta",
				"--cap-lints=warn", "-Aunused", "-Anonstandard_style", "--diagnostic-width=1000"),
			gcc.Link(append([]string{object}, rustc.libraries()...)...),
		}}, err
	}
	return toolchain, watch(rustc, gcc)
}
