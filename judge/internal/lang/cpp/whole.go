package cpp

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/phrase"
)

//go:embed _starters
var starters embed.FS

// tryStandards runs its arguments, and again under older standards for as long as the errors are
// those of old code: a global named like something new in std, a new keyword, or a removed feature.
const tryStandards = `
"$@" 2>/tmp/first && exec cat /tmp/first
log=/tmp/first
for standard in 17 14 11; do
  grep -qE "error: (reference to '\w+' is ambiguous|ISO C\+\+(17|20) |.*'(gets|concept|requires)'|.*char8_t|use of an operand of type 'bool')" $log || break
  log=/tmp/older
  "$@" -std=gnu++$standard 2>$log && exec cat $log
done
cat /tmp/first
exit 1`

func wholeNotes() phrase.Text {
	return phrase.New(
		"nothing is included for it, and it compiles fastest with `#include <bits/stdc++.h>` first. Code that only an older standard allows is compiled under that standard.",
		"不会自动包含头文件；以 `#include <bits/stdc++.h>` 开头时编译最快。只有旧标准才允许的代码会按旧标准编译。")
}

func whole(compiler *native.Compiler) lang.Whole {
	return lang.Whole{
		Build: func(sources lang.Sources) (lang.Recipe, error) {
			compile := compiler.CompileWhole(sources, "c++", []string{".cpp", ".cc", ".cxx", ".c++", ".C", ".c"},
				standard, "-I"+lang.KitDir, "-Wno-register", "-Wno-deprecated-declarations")
			step := slices.Concat([]string{"/bin/sh", "-c", tryStandards, "sh"}, compile)
			return lang.Recipe{Files: sources.Files, Env: native.Env(), Steps: [][]string{step}}, nil
		},
		Launch: compiler.LaunchWhole,
	}
}
