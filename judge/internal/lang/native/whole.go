package native

import (
	"maps"
	"path"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// Whole builds every source with one of the extensions, with flags.
func (c *Compiler) Whole(extensions []string, flags ...string) lang.Whole {
	return lang.Whole{
		Build: func(sources lang.Sources) (lang.Recipe, error) {
			// The dot keeps a name from being read as a flag.
			inputs := []string{"./" + sources.Main}
			for _, name := range slices.Sorted(maps.Keys(sources.Files)) {
				if name != sources.Main && slices.Contains(extensions, path.Ext(name)) {
					inputs = append(inputs, "./"+name)
				}
			}
			step := slices.Concat([]string{c.Path}, c.linker, commonFlags(), flags, []string{"-pipe", "-fmax-errors=20", "-I."},
				inputs, []string{"-pthread", "-lm", "-o", lang.OutDir + "/solution"})
			return lang.Recipe{Files: sources.Files, Steps: [][]string{step}, Env: Env()}, nil
		},
		Launch: func(memoryBytes int64) lang.Launch {
			launch := c.Toolchain.Launch(memoryBytes)
			launch.Freshness = lang.NewProcess
			return launch
		},
	}
}
