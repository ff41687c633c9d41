package java

import (
	"maps"
	"path"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

func buildWhole(sources lang.Sources) (lang.Recipe, error) {
	step := fromKit("duipai.WholeCompiler", lang.OutDir, sources.Main)
	for _, name := range slices.Sorted(maps.Keys(sources.Files)) {
		if name != sources.Main && path.Ext(name) == ".java" {
			step = append(step, name)
		}
	}
	return lang.Recipe{Files: sources.Files, Steps: [][]string{step}}, nil
}

func (j jdk) launchWhole(memoryBytes int64) lang.Launch {
	return lang.Launch{Args: j.jvm(memoryBytes,
		"-XX:+DisplayVMOutputToStderr", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=true",
		"-XX:SharedArchiveFile="+lang.KitDir+"/whole.jsa", "-cp", sandbox.BoxDir+":"+lang.KitDir+"/classes", "duipai.Whole", sandbox.BoxDir)}
}
