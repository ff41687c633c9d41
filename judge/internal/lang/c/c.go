// Package c is the language C, with LeetCode's conventions for arrays and classes.
package c

import (
	"context"
	"embed"
	"os"
	"regexp"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/internal/lang/native/checked"
	"github.com/duipai-oj/duipai/judge/internal/lang/native/mistake"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

//go:embed _driver _starters
var embedded embed.FS

const (
	standard = "-std=gnu17"
	// olderInline gives an inline function that is not static a definition to link to.
	olderInline = "-fgnu89-inline"
	// plainMacros reports an error in a macro at its use, so that no line of the driver is quoted.
	plainMacros = "-ftrack-macro-expansion=0"
)

// oldHabits allows what GCC 14 made errors, and is common in published solutions: a qsort comparison that takes int*.
func oldHabits(compiler *native.Compiler) []string {
	if compiler.Major < 14 {
		return nil
	}
	return []string{"-fpermissive"}
}

var syntax = lang.NewSyntax(lang.SlashComments, lang.DoubleQuoted, lang.OneCharacter)

var lexicon = lang.NewLexicon(native.Includes, native.Keywords+" restrict")

// Language describes C.
func Language() lang.Language {
	return lang.Language{
		ID: "c", Name: "C", Extension: ".c",
		Aliases: regexp.MustCompile(`^(c|clang|gcc)($|[.\d])`),
		Command: "gcc " + standard + " " + olderInline + " -O2 -DONLINE_JUDGE -lm",
		Notes: phrase.New(
			"The usual standard headers are included, and `uthash.h` if this site has it. "+
				"An array `a` comes with its length `aSize`, the lengths of its rows `aColSize[i]`, and at further depths `aCol2Size[i][j]` and so on. "+
				"For an array result, set `*returnSize`, `*returnColumnSizes`, `*returnColumn2Sizes` and so on to the same; a method calls them `retSize`, `retColSize`, `retCol2Size`. "+
				"Every argument, row and node comes from `malloc`. Results are never freed, so they may be static, and a class's `Free` function may be left out. "+
				"Strings are UTF-8. The stack may use most of the memory limit.",
			"已包含常用的标准头文件；若本站装有 `uthash.h`，也已包含。"+
				"数组 `a` 附带长度 `aSize`、各行长度 `aColSize[i]`，更深的层次依次为 `aCol2Size[i][j]` 等。"+
				"返回数组时，请相应地设置 `*returnSize`、`*returnColumnSizes`、`*returnColumn2Sizes` 等；在方法中它们名为 `retSize`、`retColSize`、`retCol2Size`。"+
				"每个参数、行和节点都由 `malloc` 分配。返回值不会被释放，因此可以是静态数据；类的 `Free` 函数可以省略。"+
				"字符串为 UTF-8 编码。栈可以使用内存限制的大部分。"),
		Remedy: phrase.New("Install GCC %d or later: `sudo apt install gcc libc6-dev uthash-dev`",
			"请安装 GCC %d 或更高版本：`sudo apt install gcc libc6-dev uthash-dev`", native.OldestGCC),
		TimeFactor: 1,
		Checkable:  true,
		Comment:    "//",
		Syntax:     syntax,
		Lexicon:    lexicon,
		Idiom:      native.Idiom(),
		Loops:      lang.ParenthesisedLoops,
		SelfTest:   "int total(int* numbers, int numbersSize) { int sum = 0; while (numbersSize--) sum += abs(numbers[numbersSize]); return sum; }",
		Explain:    mistake.Explainer(syntax),
		Locate:     locate,
		Starters:   embedded,
		Editor:     editor,
		Functions: lang.Functions{Stub: stub, Reserved: reserved, WholeNotes: phrase.New(
			"nothing is included for it. `void main` is allowed. Implicit `int` and `gets` are only warned of.",
			"不会自动包含头文件。允许 `void main`。隐式 `int` 和 `gets` 只会产生警告。")},
		IO: native.IO(),
		Packaging: lang.Packaging{
			Build: "cc -O2 -o {folder}/program {sources} -lm", Run: `"$here/{folder}/program"`,
			Compilers: `gcc|cc|clang|"?\$\{?CC\b\S*`, Entry: lang.MainFunction, LikeC: true,
		},
	}
}

// uthash is a header of hash tables, which solutions from LeetCode count on.
const uthash = "/usr/include/uthash.h"

func locate(ctx context.Context) (*lang.Toolchain, error) {
	compiler, err := native.Locate(ctx, "gcc")
	if err != nil {
		return nil, err
	}
	headerFlags := []string{standard, olderInline, plainMacros}
	frontend := native.Frontend{
		Syntax: syntax, Extension: ".c",
		DriverFiles: embedded,
		Headers:     apartHeaders(),
		Steps: [][]string{
			{"/bin/sh", "taken.sh", compiler.Path},
			{"/bin/sh", "-c", "cp -R " + apartFolder + " " + lang.OutDir},
			{compiler.Path, "-O2", "-c", "void_main.c", "-o", lang.OutDir + voidMainObject},
			compiler.Precompile("prelude.h", "c", headerFlags...),
		},
		Runtime: native.Runtime{DriverInputs: []string{"codec.c"}},
		Function: func(s value.Signature, source string) (native.Compilation, error) {
			main, err := driver(s, source)
			const wrappedAllocations = "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc"
			return native.Compilation{
				Files:      map[string]string{"solution.c": source + "\n", "driver.c": main},
				Flags:      slices.Concat(oldHabits(compiler), headerFlags, []string{wrappedAllocations}),
				PlainFlags: []string{"-include", lang.KitDir + "/prelude.h"},
				Inputs:     []string{"driver.c"},
			}, err
		},
		Whole: func(sources lang.Sources) native.Compilation { return whole(compiler, sources) },
		// A batch keeps the line tables, as only the linker finds a call of a function that does not exist.
		BatchSize:   200,
		Fingerprint: lang.Fingerprint(uthash),
		Advice:      advice(),
		TidyLog:     tidyLog,
	}
	dialect := checked.Dialect{Syntax: syntax, IsC: true, HeaderFlags: headerFlags}
	return checked.Toolchain(ctx, compiler, frontend, dialect), nil
}

func advice() phrase.Text {
	if _, err := os.Stat(uthash); err == nil {
		return phrase.Text{}
	}
	return phrase.New("Solutions from LeetCode may use uthash: `sudo apt install uthash-dev`",
		"来自 LeetCode 的题解可能用到 uthash：`sudo apt install uthash-dev`")
}
