package native

import (
	"embed"
	"maps"
	"slices"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Frontend is a language that GCC itself compiles.
type Frontend struct {
	Syntax    lang.Syntax
	Extension string
	// The kit has the folder _driver of DriverFiles, and Headers by their names. Its Steps come before the Runtime.
	DriverFiles embed.FS
	Headers     map[string]string
	Steps       [][]string
	Runtime     Runtime
	// Function joins a solution to its driver. Whole starts from WholeProgram.
	Function func(s value.Signature, source string) (Compilation, error)
	Whole    func(lang.Sources) Compilation
	// BatchSize is the most sources in a batch of a lineup, to whose build BatchFlags are added.
	BatchSize  int
	BatchFlags []string

	// The rest is optional, and adds to the fields of lang.Toolchain that have these names.
	Fingerprint string
	Advice      phrase.Text
	TidyLog     func(log string) string
	NoteOnLog   func(log string) phrase.Text
}

// Compilation is what GCC is to make a program of. The plain and the checked build each make a recipe of it.
type Compilation struct {
	Files map[string]string
	// Flags are for both builds. PlainFlags, such as those that bring in a precompiled header, are not.
	Flags, PlainFlags []string
	Inputs            []string
	Retries           []lang.Retry
	// IsWhole says that it has its own main, and no driver.
	IsWhole bool
}

// Toolchain has the plain builds, the lineup, and the instruments that observe.
func (c *Compiler) Toolchain(f Frontend) *lang.Toolchain {
	kit := c.Kit(f.DriverFiles, f.Steps, f.Runtime)
	maps.Copy(kit.Files, f.Headers)
	toolchain := &lang.Toolchain{
		Version:     "GCC " + c.found.Version,
		Fingerprint: c.Fingerprint + f.Fingerprint,
		Advice:      f.Advice,
		BuildMounts: c.BuildMounts,
		RunMounts:   c.RunMounts,
		Libraries:   c.found.headerFolders(),
		Kit:         kit,
		Build: func(s value.Signature, source string) (lang.Recipe, error) {
			compilation, err := f.Function(s, source)
			return c.Recipe(f.Runtime, compilation), err
		},
		TidyLog:   f.tidyLog,
		NoteOnLog: f.NoteOnLog,
		Launch:    c.Launch,
		Whole: lang.Whole{
			Build: func(sources lang.Sources) (lang.Recipe, error) {
				return c.Recipe(f.Runtime, f.Whole(sources)), nil
			},
			Launch: c.LaunchWhole,
		},
	}
	toolchain.Lineup = f.lineup(toolchain)
	c.Watch(toolchain, c.watchingGCC(f.Extension))
	return toolchain
}

func (f Frontend) tidyLog(log string) string {
	log = withoutInclusions(log)
	if f.TidyLog == nil {
		return log
	}
	return f.TidyLog(log)
}

// Recipe compiles and links in one step.
func (c *Compiler) Recipe(r Runtime, of Compilation) lang.Recipe {
	link := c.Link
	if of.IsWhole {
		link = c.LinkWhole
	}
	args := slices.Concat(commonFlags(), of.Flags, []string{"-pipe", "-fmax-errors=20"}, of.PlainFlags, of.Inputs)
	return lang.Recipe{Files: of.Files, Steps: [][]string{link(r, args...)}, Env: Env(), Retries: of.Retries}
}

// Precompile is the kit's step that compiles one of its headers, in a language as GCC's -x names it.
func (c *Compiler) Precompile(header, language string, flags ...string) []string {
	return slices.Concat([]string{c.Path, "-x", language + "-header"}, commonFlags(), flags,
		[]string{header, "-o", lang.OutDir + "/" + header + ".gch"})
}

// commonFlags hide the solution's symbols, so that its own read or write does
// not replace the one that the runtime calls, and keep line numbers for a crash.
// A char is signed on ARM64 too, and a GCC with its own sysroot still finds uthash.
func commonFlags() []string {
	return []string{"-O2", "-g1", "-fvisibility=hidden", "-DONLINE_JUDGE", "-fsigned-char", "-idirafter/usr/include"}
}
