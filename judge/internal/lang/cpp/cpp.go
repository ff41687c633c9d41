// Package cpp is the language C++.
package cpp

import (
	"context"
	"embed"
	"regexp"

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
	standard = "-std=gnu++23"
	// library is precompiled, in over 100 MB, so drivers and whole programs share it.
	library = "bits/stdc++.h"
)

var syntax = lang.NewSyntax(lang.SlashComments, `\b(?:u8|[LuU])?R"\w{0,16}\((?s:.*?)(?:\)\w{0,16}"|\z)`, lang.DoubleQuoted, lang.OneCharacter)

var lexicon = lang.NewLexicon(native.Includes+`|\busing\s+namespace\s+\w+`, native.Keywords+` and catch class constexpr decltype delete explicit
	friend mutable namespace new noexcept not nullptr operator or private protected public static_cast template this throw try typename using virtual`)

func otherExtensions() []string { return []string{".cc", ".cxx", ".c++", ".cp", ".C"} }

// Language describes C++.
func Language() lang.Language {
	return lang.Language{
		ID: "cpp", Name: "C++", Extension: ".cpp",
		OtherExtensions: otherExtensions(),
		Aliases:         regexp.MustCompile(`^(c\+\+|cpp|cc\b|clang\+\+|g\+\+)`),
		Command:         "g++ " + standard + " -O2 -DONLINE_JUDGE",
		Notes: phrase.New(
			"The whole standard library is included, with `using namespace std`. The stack may use most of the memory limit.",
			"已包含整个标准库，并已 `using namespace std`。栈可以使用内存限制的大部分。"),
		Remedy: phrase.New("Install GCC %d or later: `sudo apt install g++`",
			"请安装 GCC %d 或更高版本：`sudo apt install g++`", native.OldestGCC),
		TimeFactor: 1,
		Checkable:  true,
		Comment:    "//",
		Syntax:     syntax,
		Lexicon:    lexicon,
		Idiom:      idiom(),
		Loops:      lang.ParenthesisedLoops,
		SelfTest:   "int total(vector<int>& numbers) { return accumulate(numbers.begin(), numbers.end(), 0); }",
		Explain:    mistake.Explainer(syntax),
		Locate:     locate,
		Starters:   embedded,
		Editor:     editor,
		Functions: lang.Functions{Stub: stub, Reserved: reserved, WholeNotes: phrase.New(
			"nothing is included for it, "+
				"and it compiles fastest with `#include <bits/stdc++.h>` first. "+
				"Code that only an older standard allows is compiled under that standard.",
			"不会自动包含头文件；以 `#include <bits/stdc++.h>` 开头时编译最快。只有旧标准才允许的代码会按旧标准编译。")},
		IO: native.IO(),
		Packaging: lang.Packaging{
			Build: "c++ -O2 -std=gnu++20 -o {folder}/program {sources}", Run: `"$here/{folder}/program"`,
			Compilers: `g\+\+|c\+\+|clang\+\+|"?\$\{?CXX\b\S*`, Entry: lang.MainFunction, LikeC: true,
		},
	}
}

func locate(ctx context.Context) (*lang.Toolchain, error) {
	compiler, err := native.Locate(ctx, "g++")
	if err != nil {
		return nil, err
	}
	headerFlags := []string{standard, "-w"}
	frontend := native.Frontend{
		Syntax: syntax, Extension: ".cpp",
		DriverFiles: embedded,
		Headers:     map[string]string{renamingHeader: renaming()},
		Steps: [][]string{
			{"/bin/sh", "-c", "cp -R bits *.h " + lang.OutDir},
			compiler.Precompile(library, "c++", headerFlags...),
		},
		Function: function,
		Whole:    whole,
		// The library's headers cost more than a hundred sources do.
		BatchSize:  400,
		BatchFlags: []string{"-g0"},
		NoteOnLog:  noteOnLog(compiler.Major),
	}
	return checked.Toolchain(ctx, compiler, frontend, checked.Dialect{Syntax: syntax, HeaderFlags: headerFlags}), nil
}

func function(s value.Signature, source string) (native.Compilation, error) {
	main, err := driver(s, source)
	return native.Compilation{
		Files: map[string]string{
			"solution.cpp": source + "\n",
			"driver.cpp":   "#include \"" + lang.KitDir + "/prelude.h\"\n" + main,
		},
		Flags:      []string{standard},
		PlainFlags: []string{"-include", lang.KitDir + "/" + library},
		Inputs:     []string{"driver.cpp"},
		Retries:    functionRetries(),
	}, err
}

func whole(sources lang.Sources) native.Compilation {
	program := native.WholeProgram(sources, "c++", append(otherExtensions(), ".cpp", ".c")...)
	program.Flags = []string{standard, "-Wno-register", "-Wno-deprecated-declarations"}
	program.PlainFlags = []string{"-I" + lang.KitDir}
	program.Retries = wholeRetries()
	return program
}
