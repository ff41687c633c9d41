package java

import (
	"maps"
	"path"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

// withWholeArchive adds an archive of the JDK's classes that whole programs load.
func withWholeArchive(kit lang.Recipe) lang.Recipe {
	const classes, program, list = lang.OutDir + "/classes", "/tmp/whole", "/tmp/whole.list"
	kit.Steps = append(kit.Steps,
		compiler("-cp", classes, "duipai.WholeCompiler", program, "WholeRehearsal.java"),
		compiler("-XX:DumpLoadedClassList="+list, "-cp", classes+":"+program, "duipai.Whole", program),
		java("-Xshare:dump", "-Xmx512m", "-XX:SharedClassListFile="+list, "-XX:SharedArchiveFile="+lang.OutDir+"/whole.jsa"))
	return kit
}

func (j jdk) whole() lang.Whole {
	return lang.Whole{Build: buildWhole, Launch: j.launchWhole, ExplainCrash: explainCrash}
}

func buildWhole(sources lang.Sources) (lang.Recipe, error) {
	step := compiler("-XX:SharedArchiveFile="+lang.KitDir+"/compiler.jsa", "-cp", lang.KitDir+"/classes", "duipai.WholeCompiler", lang.OutDir, sources.Main)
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
