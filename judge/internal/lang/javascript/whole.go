package javascript

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

//go:embed _starters
var starters embed.FS

func wholeNotes() phrase.Text {
	return phrase.New("it is a plain Node.js script or ES module, without those libraries. `readline()` gives the next line, or `null` at the end, and `print()` writes one.",
		"它是普通的 Node.js 脚本或 ES 模块，不含上述库。`readline()` 返回下一行（读完时返回 `null`），`print()` 输出一行。")
}

func whole() lang.Whole {
	return lang.Whole{
		Build: func(sources lang.Sources) (lang.Recipe, error) {
			return lang.Recipe{Files: sources.Files, Steps: [][]string{{interpreter, lang.KitDir + "/whole-build.js", sources.Main, lang.OutDir}}}, nil
		},
		Launch:       func(memoryBytes int64) lang.Launch { return launchScript(memoryBytes, "whole.js") },
		ExplainCrash: explainCrash,
	}
}
