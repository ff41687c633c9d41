package python

import (
	"embed"
	"maps"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

//go:embed _starters/*.py _starters/fitted
var starters embed.FS

const launcher = lang.KitDir + "/duipai_whole.pyc"

func buildWhole(sources lang.Sources) (lang.Recipe, error) {
	files := maps.Clone(sources.Files)
	if sources.Imported != "" {
		files["duipai.imported"] = sources.Imported
	}
	return lang.Recipe{Files: files, Env: env(), Steps: [][]string{python(launcher, "build", sources.Main)}}, nil
}

func launchWhole(memoryBytes int64) lang.Launch {
	return lang.Launch{Args: python(launcher, "run"), Env: env(), StackBytes: lang.DeepStack(memoryBytes)}
}
