package native

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

const wholeRuntime = "/libduipai_whole.so"

var (
	mainFunction = regexp.MustCompile(`(?m)(?:^|\b(?:int|signed|int32_t|void|auto)\s+)main\s*\(`)
	includedFile = regexp.MustCompile(`#\s*include\s*"([^"\n]+)"`)
)

// CompileWhole is the step that makes a program of the sources with one of the extensions, all in one language of GCC's.
func (c *Compiler) CompileWhole(sources lang.Sources, language string, extensions []string, flags ...string) []string {
	var folders []string
	for name := range sources.Files {
		folders = append(folders, "-idirafter./"+path.Dir(name))
	}
	slices.Sort(folders)
	return c.LinkWhole(slices.Concat(commonFlags(), flags, slices.Compact(folders),
		[]string{"-pipe", "-fmax-errors=20", "-x" + language}, units(sources, extensions), []string{"-xnone"})...)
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

// LinkWhole is Link for a program with its own main. It passes no -pthread, whose macro would void a precompiled header.
func (c *Compiler) LinkWhole(inputs ...string) []string {
	return slices.Concat([]string{c.Path}, c.linker, inputs, []string{
		"-fno-use-linker-plugin", "-Wl,--build-id=none", "-Wl,--no-as-needed", lang.KitDir + wholeRuntime, "-Wl,--as-needed",
		"-lm", "-lpthread", "-o", lang.OutDir + "/solution",
	})
}

// LaunchWhole starts what LinkWhole made.
func (c *Compiler) LaunchWhole(memoryBytes int64) lang.Launch {
	launch := c.Toolchain.Launch(memoryBytes)
	launch.Freshness = lang.NewProcess
	// With no fork to share them, binding all symbols at the start only takes time.
	launch.Env = slices.DeleteFunc(launch.Env, func(setting string) bool { return strings.HasPrefix(setting, "LD_BIND_NOW=") })
	return launch
}
