// Package cpp is the language C++.
package cpp

import (
	"context"
	"embed"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/internal/lang/native/checked"
	"github.com/duipai-oj/duipai/judge/internal/lang/native/mistake"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

//go:embed _driver
var driverFiles embed.FS

const (
	standard = "-std=gnu++23"
	// library is precompiled, in over 100 MB, so drivers and whole programs share it.
	library = "bits/stdc++.h"
)

var syntax = lang.NewSyntax(lang.SlashComments, `\b(?:u8|[LuU])?R"\w{0,16}\((?s:.*?)(?:\)\w{0,16}"|\z)`, lang.DoubleQuoted, lang.OneCharacter)

var lexicon = lang.NewLexicon(native.Includes+`|\busing\s+namespace\s+\w+`, native.Keywords+` and catch class constexpr decltype delete explicit
	friend mutable namespace new noexcept not nullptr operator or private protected public static_cast template this throw try typename using virtual`)

// Language describes C++.
func Language() lang.Language {
	return lang.Language{
		ID: "cpp", Name: "C++", Extension: ".cpp",
		OtherExtensions: []string{".cc", ".cxx", ".c++", ".cp"},
		Command:         "g++ " + standard + " -O2 -DONLINE_JUDGE",
		Notes: phrase.New(
			"The whole standard library is included, with `using namespace std`. The stack may use most of the memory limit.",
			"已包含整个标准库，并已 `using namespace std`。栈可以使用内存限制的大部分。"),
		Remedy: phrase.New("Install GCC %d or later: `sudo apt install g++`",
			"请安装 GCC %d 或更高版本：`sudo apt install g++`", native.OldestGCC),
		TimeFactor: 1,
		Checkable:  true,
		Syntax:     syntax,
		Lexicon:    lexicon,
		Idiom:      idiom(),
		Loops:      lang.ParenthesisedLoops,
		SelfTest:   "int total(vector<int>& numbers) { return accumulate(numbers.begin(), numbers.end(), 0); }",
		Stub:       stub,
		Explain:    mistake.Explainer(syntax),
		Locate:     locate,
		Starters:   starters,
		WholeNotes: wholeNotes(),
	}
}

func locate(ctx context.Context) (*lang.Toolchain, error) {
	compiler, err := native.Locate(ctx, "g++", driverFiles)
	if err != nil {
		return nil, err
	}
	kit := &compiler.Toolchain.Kit
	kit.Files[renamingHeader] = renaming()
	kit.Steps = append(kit.Steps, []string{"/bin/sh", "-c", "cp -R bits *.h " + lang.OutDir})
	compiler.Precompile(library, "c++", standard, "-w")
	compiler.Toolchain.Build = func(s value.Signature, source string) (lang.Recipe, error) {
		main, err := driver(s, source)
		files := map[string]string{"solution.cpp": source + "\n", "driver.cpp": "#include \"" + lang.KitDir + "/prelude.h\"\n" + main}
		recipe := compiler.Recipe(files, "driver.cpp", library, standard)
		recipe.Retries = functionRetries()
		return recipe, err
	}
	compiler.Toolchain.NoteOnLog = noteOnLog(compiler.Major)
	compiler.Toolchain.Whole = whole(compiler)
	compiler.Toolchain.Lineup = lineup(compiler)
	dialect := checked.Dialect{Syntax: syntax, HeaderFlags: []string{standard, "-w"}}
	if err := checked.Install(ctx, compiler, dialect); err != nil {
		return nil, err
	}
	return compiler.Toolchain, compiler.Watch(compiler.WatchingGCC(".cpp"))
}
