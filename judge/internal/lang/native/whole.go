package native

import (
	"maps"
	"path"
	"regexp"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var (
	mainFunction = regexp.MustCompile(`(?m)(?:^|\b(?:int|signed|int32_t|void|auto)\s+)main\s*\(`)
	includedFile = regexp.MustCompile(`#\s*include\s*"([^"\n]+)"`)
)

// WholeProgram is made of the sources with one of the extensions, all in a language as GCC's -x names it.
func WholeProgram(sources lang.Sources, language string, extensions ...string) Compilation {
	var folders []string
	for name := range sources.Files {
		folders = append(folders, "-idirafter./"+path.Dir(name))
	}
	slices.Sort(folders)
	inputs := slices.Concat(
		slices.Compact(folders), []string{"-x" + language}, units(sources, extensions), []string{"-xnone"})
	return Compilation{Files: sources.Files, Inputs: inputs, IsWhole: true}
}

// units leaves out a source that another includes, and a second program that lies in the same folder.
func units(sources lang.Sources, extensions []string) []string {
	included := map[string]bool{}
	for _, source := range sources.Files {
		for _, match := range includedFile.FindAllStringSubmatch(source, -1) {
			included[path.Base(match[1])] = true
		}
	}
	hasMain := func(name string) bool { return mainFunction.MatchString(sources.Files[name]) }
	var names []string
	if !included[path.Base(sources.Main)] || hasMain(sources.Main) {
		names = append(names, lang.Operand(sources.Main))
	}
	for _, name := range slices.Sorted(maps.Keys(sources.Files)) {
		if name != sources.Main && slices.Contains(extensions, path.Ext(name)) && !included[path.Base(name)] && (!hasMain(name) || !hasMain(sources.Main)) {
			names = append(names, lang.Operand(name))
		}
	}
	return names
}
