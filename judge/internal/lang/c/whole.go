package c

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/phrase"
)

//go:embed _starters
var starters embed.FS

func wholeNotes() phrase.Text {
	return phrase.New("nothing is included for it. Implicit `int` and `gets` are only warned of.", "不会自动包含头文件。隐式 `int` 和 `gets` 只会产生警告。")
}

func whole(compiler *native.Compiler) lang.Whole {
	return lang.Whole{
		Build: func(sources lang.Sources) (lang.Recipe, error) {
			step := compiler.CompileWhole(sources, "c", []string{".c"}, append(oldHabits(), standard, olderInline, "-fcommon")...)
			return lang.Recipe{Files: sources.Files, Env: native.Env(), Steps: [][]string{step}}, nil
		},
		Launch: compiler.LaunchWhole,
	}
}
