// Package cpp is the language C++.
package cpp

import (
	"context"
	"embed"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

//go:embed _driver
var driverFiles embed.FS

const standard = "-std=gnu++20"

var syntax = lang.NewSyntax(lang.SlashComments, `\b(?:u8|[LuU])?R"\w{0,16}\((?s:.*?)(?:\)\w{0,16}"|\z)`, lang.DoubleQuoted, lang.OneCharacter)

// Language describes C++.
func Language() lang.Language {
	return lang.Language{
		ID: "cpp", Name: "C++", Extension: ".cpp",
		Command: "g++ " + standard + " -O2 -DONLINE_JUDGE",
		Notes: phrase.New(
			"The whole standard library is included, with `using namespace std`. The stack may use most of the memory limit.",
			"已包含整个标准库，并已 `using namespace std`。栈可以使用内存限制的大部分。"),
		Remedy:     phrase.New("Install GCC 11 or later: `sudo apt install g++`", "请安装 GCC 11 或更高版本：`sudo apt install g++`"),
		TimeFactor: 1,
		Syntax:     syntax,
		SelfTest:   "int total(vector<int>& numbers) { return accumulate(numbers.begin(), numbers.end(), 0); }",
		Stub:       stub,
		Locate:     locate,
	}
}

func locate(ctx context.Context) (*lang.Toolchain, error) {
	files, err := lang.Files(driverFiles, "_driver")
	if err != nil {
		return nil, err
	}
	compiler, err := native.Locate(ctx, "g++", files)
	if err != nil {
		return nil, err
	}
	compiler.Precompile("prelude.h", "c++", standard)
	compiler.Toolchain.Build = func(s value.Signature, source string) (lang.Recipe, error) {
		main, err := driver(s, source)
		return compiler.Recipe(map[string]string{"solution.cpp": source + "\n", "driver.cpp": main}, "driver.cpp", "prelude.h", standard), err
	}
	compiler.Toolchain.Whole = compiler.Whole([]string{".cpp", ".cc", ".cxx", ".c++", ".C"}, standard)
	return compiler.Toolchain, nil
}
