package lang

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

// Commands is a toolchain for whole programs, as plain data.
//
// A command is words with spaces between, and no shell reads it. In a word, {program} stands for the path of Program,
// {main} for the source that has main, {out} for the folder of what Compile makes, and {memory} for the limit in MiB,
// which only Run knows. The word {sources} stands for the main source and all others with its extension.
type Commands struct {
	// Program is looked for on PATH. With VersionFlag, it prints its version to standard output.
	Program, VersionFlag string
	// Paths are the host's files and folders that it needs, besides the system's libraries. They need not exist.
	Paths []string
	// Compile makes the program, and sees the system's linker too. Check is in its place for an interpreter,
	// which runs the sources themselves. Either must fail on a syntax error.
	Compile []string
	Check   string
	Run     string
	Env     []string
	// OutOfMemory is what the runtime prints when an allocation fails, if it does.
	OutOfMemory string
}

// Locate is for Language.Locate.
func (c Commands) Locate(ctx context.Context) (*Toolchain, error) {
	program, err := Resolve(c.Program)
	if err != nil {
		return nil, err
	}
	release, err := AskRelease(ctx, program, c.VersionFlag)
	if err != nil {
		return nil, err
	}
	own := append(sandbox.SystemPaths(c.Paths...), sandbox.Mount{Source: program})
	toolchain := &Toolchain{
		Version:     release.Version,
		Fingerprint: Fingerprint(program),
		BuildMounts: slices.Concat(SystemLibraries(), own),
		RunMounts:   slices.Concat(SystemLibraries(), own),
		Whole: Whole{
			Build:        func(sources Sources) (Recipe, error) { return c.recipe(program, sources), nil },
			Launch:       func(memoryBytes int64) Launch { return c.launch(program, memoryBytes) },
			ExplainCrash: c.explainCrash,
		},
	}
	if len(c.Compile) > 0 {
		toolchain.BuildMounts = slices.Concat(SystemCompilers(), sandbox.SystemPaths("/bin"), own)
	}
	return toolchain, nil
}

func (c Commands) recipe(program string, sources Sources) Recipe {
	recipe := Recipe{
		Files: sources.Files,
		Env:   slices.Concat([]string{"PATH=/usr/bin", "TMPDIR=" + sandbox.TmpDir}, c.Env),
	}
	commands := c.Compile
	if c.Check != "" {
		commands, recipe.Interpreted = []string{c.Check}, true
	}
	names := strings.NewReplacer("{program}", program, "{main}", Operand(sources.Main), "{out}", OutDir)
	for _, command := range commands {
		step := words(command, names)
		if at := slices.Index(step, "{sources}"); at >= 0 {
			step = slices.Replace(step, at, at+1, sources.operands()...)
		}
		recipe.Steps = append(recipe.Steps, step)
	}
	return recipe
}

// operands are the main source, and then the others with its extension.
func (s Sources) operands() []string {
	names := []string{Operand(s.Main)}
	for _, name := range slices.Sorted(maps.Keys(s.Files)) {
		if name != s.Main && path.Ext(name) == path.Ext(s.Main) {
			names = append(names, Operand(name))
		}
	}
	return names
}

func (c Commands) launch(program string, memoryBytes int64) Launch {
	names := strings.NewReplacer(
		"{program}", program, "{main}", MainFile, "{out}", sandbox.BoxDir, "{memory}", fmt.Sprint(memoryBytes>>20))
	return Launch{Args: words(c.Run, names), Env: c.Env, StackBytes: DeepStack(memoryBytes)}
}

// words splits a command first, so that a name with a space stays one word.
func words(command string, names *strings.Replacer) []string {
	var all []string
	for word := range strings.FieldsSeq(command) {
		all = append(all, names.Replace(word))
	}
	return all
}

func (c Commands) explainCrash(prints string) (Crash, bool) {
	offset := strings.LastIndex(prints, c.OutOfMemory)
	return Crash{Offset: offset, OutOfMemory: true}, c.OutOfMemory != "" && offset >= 0
}
