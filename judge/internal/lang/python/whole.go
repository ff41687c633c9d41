package python

import (
	"maps"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

func whole(env []string) lang.Whole {
	launcher := []string{interpreter, "-S", "-B", lang.KitDir + "/duipai_whole.pyc"}
	return lang.Whole{
		Build: func(sources lang.Sources) (lang.Recipe, error) {
			files := maps.Clone(sources.Files)
			files["duipai_main"] = sources.Main
			return lang.Recipe{Files: files, Env: env, Steps: [][]string{append(launcher[:4:4], "check")}}, nil
		},
		Launch: func(memoryBytes int64) lang.Launch {
			return lang.Launch{Args: append(launcher[:4:4], "run"), Env: env, StackBytes: lang.DeepStack(memoryBytes)}
		},
	}
}
