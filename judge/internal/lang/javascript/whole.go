package javascript

import (
	"github.com/duipai-oj/duipai/judge/internal/lang"
)

func whole() lang.Whole {
	return lang.Whole{
		Build: func(sources lang.Sources) (lang.Recipe, error) {
			return lang.Recipe{Files: sources.Files, Steps: [][]string{{interpreter, lang.KitDir + "/whole-build.js", sources.Main, lang.OutDir}}}, nil
		},
		Launch:       func(memoryBytes int64) lang.Launch { return launchScript(memoryBytes, "whole.js") },
		ExplainCrash: explainCrash,
	}
}
