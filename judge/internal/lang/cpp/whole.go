package cpp

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/phrase"
)

//go:embed _starters
var starters embed.FS

func wholeNotes() phrase.Text {
	return phrase.New(
		"nothing is included for it, and it compiles fastest with `#include <bits/stdc++.h>` first. Code that only an older standard allows is compiled under that standard.",
		"不会自动包含头文件；以 `#include <bits/stdc++.h>` 开头时编译最快。只有旧标准才允许的代码会按旧标准编译。")
}

func whole(sources lang.Sources) native.Compilation {
	program := native.WholeProgram(sources, "c++", append(otherExtensions(), ".cpp", ".c")...)
	program.Flags = []string{standard, "-Wno-register", "-Wno-deprecated-declarations"}
	program.PlainFlags = []string{"-I" + lang.KitDir}
	program.Retries = wholeRetries()
	return program
}
