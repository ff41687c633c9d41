package python

import (
	"embed"
	"maps"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

//go:embed _starters/*.py _starters/fitted
var starters embed.FS

func whole(env []string) lang.Whole {
	launcher := func(args ...string) []string {
		return append([]string{interpreter, "-S", "-B", lang.KitDir + "/duipai_whole.pyc"}, args...)
	}
	return lang.Whole{
		Build: func(sources lang.Sources) (lang.Recipe, error) {
			files := maps.Clone(sources.Files)
			if sources.Imported != "" {
				files["duipai.imported"] = sources.Imported
			}
			return lang.Recipe{Files: files, Env: env, Steps: [][]string{launcher("build", sources.Main)}}, nil
		},
		Launch: func(memoryBytes int64) lang.Launch {
			return lang.Launch{Args: launcher("run"), Env: env, StackBytes: lang.DeepStack(memoryBytes)}
		},
	}
}
