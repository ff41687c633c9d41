// Package golang is the language Go.
package golang

import (
	"context"
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

//go:embed _driver/driver.go
var driverSource string

//go:embed _starters
var starters embed.FS

const (
	packageDir = lang.KitDir + "/pkg"
	// oldestMinor is the first that ranges over an integer.
	oldestMinor = 22
)

// installPackages names the dependencies too, as go install keeps only what it is given.
// It leaves out a package that this release lacks, or has only as an experiment.
const installPackages = `go install -trimpath -gcflags=all=-dwarf=false -pkgdir ` + lang.OutDir + `/pkg ` +
	`$(go list -e -deps -f '{{if not .Error}}{{.ImportPath}}{{end}}' "$@")`

var syntax = lang.NewSyntax(lang.SlashComments, "`[^`]*`?", lang.DoubleQuoted, lang.OneCharacter)

var lexicon = lang.NewLexicon(`\bpackage\s+\w+|\bimport\b(?:\s*\([^()]*\))?`,
	`break case chan const continue default defer else fallthrough for func go goto if interface map range return select struct switch type var`)

// Language describes Go.
func Language() lang.Language {
	return lang.Language{
		ID: "go", Name: "Go", Extension: ".go",
		Aliases: regexp.MustCompile(`^go(lang)?\b`),
		Command: "go tool compile, go tool link; GOMAXPROCS=1",
		Notes: phrase.New(
			"No `package` line is needed. These packages can be used without importing them: %s. "+
				"So can those of `github.com/emirpasic/gods`, in version 1 and version 2, if this site has it.",
			"无需 `package` 语句。以下包无需导入即可使用：%s。若本站装有 `github.com/emirpasic/gods`，其第 1 版和第 2 版的各个包也是如此。",
			"`"+strings.Join(packages(), "`, `")+"`"),
		Remedy: phrase.New("Install Go 1.%d or later from https://go.dev/dl/ and put `go` on PATH",
			"请从 https://go.dev/dl/ 安装 Go 1.%d 或更高版本，并将 `go` 加入 PATH", oldestMinor),
		TimeFactor: 1,
		Comment:    "//",
		Syntax:     syntax,
		Lexicon:    lexicon,
		Idiom:      idiom,
		Loops:      lang.BlockLoops,
		SelfTest:   "func total(numbers []int) (sum int) { for n := range len(numbers) { sum += numbers[n] }; fmt.Println(sum); return }",
		Explain:    explain,
		Locate:     locate,
		Starters:   starters,
		Editor:     editor,
		Functions: lang.Functions{Stub: stub, Reserved: reserved, WholeNotes: phrase.New(
			"it needs `package main` and its imports, from the same packages. An unused import is allowed.",
			"需要 `package main` 和导入语句，可用的包同上。允许存在未使用的导入。")},
		IO: lang.IO{
			Reads:  regexp.MustCompile(`\b(?:Fscan\w*|fmt\.Scan\w*|ReadString)\s*\(`),
			Prints: regexp.MustCompile(`(?i)\b(?:f?print(?:f|ln)?|write)\b`),
		},
		Packaging: lang.Packaging{
			Build: "go build -o {folder}/program {sources}", Run: `"$here/{folder}/program"`,
			Compilers: "go build", Entry: lang.MainFunction,
			Rank: 1, // Its usual input and output are slower than those of C and Rust.
		},
	}
}

func locate(ctx context.Context) (*lang.Toolchain, error) {
	env, err := lang.Ask(ctx, "go", "env", "GOROOT", "GOTOOLDIR", "GOMODCACHE", "GOVERSION")
	if err != nil {
		return nil, err
	}
	if len(env) != 4 {
		return nil, phrase.New("go env printed %q", "go env 输出了 %q", env)
	}
	root, toolFolder, moduleCache := env[0], env[1], env[2]
	found := strings.TrimPrefix(env[3], "go")
	minor := minorVersion(env[3])
	if minor < oldestMinor {
		return nil, lang.TooOld("Go", found, fmt.Sprint("1.", oldestMinor))
	}
	tools := toolset{folder: lang.ToolchainDir + strings.TrimPrefix(toolFolder, root), minor: minor}
	mounts := []sandbox.Mount{{Source: root + "/VERSION", Target: lang.ToolchainDir + "/VERSION"}, {Source: "/bin/sh", Target: "/bin/sh"}}
	// One by one, since a distribution may keep some of them elsewhere, behind links.
	for _, folder := range []string{"/bin", "/src", "/pkg/tool", "/pkg/include", "/lib"} {
		if lang.Fingerprint(root+folder) != "" {
			mounts = append(mounts, sandbox.Mount{Source: root + folder, Target: lang.ToolchainDir + folder})
		}
	}
	library := findGods(moduleCache)
	library.files["driver.go"] = driverSource

	toolchain := &lang.Toolchain{
		Version:     found,
		Fingerprint: lang.Fingerprint(toolFolder + "/compile"),
		Advice:      library.advice(),
		BuildMounts: append(mounts, lang.SystemLibraries()...),
		Kit: lang.Recipe{
			Files: library.files,
			Env: []string{"GOROOT=" + lang.ToolchainDir, "GOCACHE=/tmp/cache", "GOTOOLCHAIN=local",
				"GOPATH=" + sandbox.BoxDir, "GO111MODULE=off",
				"PATH=" + lang.ToolchainDir + "/bin", "GOPROXY=off", "CGO_ENABLED=0", "GOMAXPROCS=4", "GODEBUG=installgoroot=all"},
			Steps: [][]string{
				slices.Concat([]string{"/bin/sh", "-c", installPackages, "sh"}, packages(), library.packages),
				{tools.folder + "/compile", "-p", "duipai", "-pack", "-I", lang.OutDir + "/pkg",
					"-o", lang.OutDir + "/pkg/duipai.a", "driver.go"},
			},
		},
		Build: func(s value.Signature, source string) (lang.Recipe, error) {
			files, err := render(s, source)
			return tools.recipe(files, "solution.go", "driver.go"), err
		},
		TidyLog: func(log string) string { return strings.ReplaceAll(log, sandbox.BoxDir+"/", "") },
		NoteOnLog: func(log string) phrase.Text {
			return phrase.Join("\n", library.noteOnLog(log), lang.NoteOnAge("Go 1.%d", minor, newerFeatures())(log))
		},
		Launch:       launch,
		ExplainCrash: crashExplainer(frame),
		Whole:        whole(tools),
	}
	toolchain.Lineup = lineup(toolchain)
	addInstruments(toolchain, tools)
	return toolchain, nil
}

// minorVersion reads go1.22.5, and also "devel go1.27-abc". It gives 0 for anything else.
func minorVersion(version string) (minor int) {
	_, number, _ := strings.Cut(version, "go1.")
	_, _ = fmt.Sscanf(number, "%d", &minor)
	return minor
}

// newerFeatures came after the oldest Go that will do.
func newerFeatures() []lang.Feature {
	return []lang.Feature{
		{Name: "`slices.Repeat`", Since: 23, Sign: `undefined: slices\.Repeat`},
		{
			Name: "`iter.Seq` (`maps.Keys`, `slices.Sorted`)", Since: 23,
			Sign: `could not import iter|` +
				`undefined: (?:slices|maps)\.(?:All|Backward|Chunk|Collect|Keys|Sorted\w*|Values)\b`,
		},
		{Name: "`SplitSeq` / `Lines`", Since: 24, Sign: `undefined: (?:strings|bytes)\.(?:\w+Seq|Lines)\b`},
	}
}

// toolset is the compiler and the linker of Go 1.minor, in a folder of the sandbox.
type toolset struct {
	folder string
	minor  int
}

// recipe does without the go command, which would spend longer checking its cache than these two steps take.
func (t toolset) recipe(files map[string]string, names ...string) lang.Recipe {
	const archive = "/tmp/main.a"
	compile := []string{t.folder + "/compile", "-p", "main", "-pack", "-dwarf=false", "-trimpath", sandbox.BoxDir,
		"-I", packageDir, "-o", archive}
	link := []string{t.folder + "/link", "-s", "-w", "-L", packageDir, "-o", lang.OutDir + "/solution"}
	if t.minor >= 23 {
		link = append(link, "-checklinkname=0") // An older linker has neither the check nor the flag.
	}
	return lang.Recipe{
		Files: files,
		Env:   []string{"GOGC=off", "GOMEMLIMIT=512MiB", "GOMAXPROCS=2"},
		Steps: [][]string{append(compile, names...), append(link, archive)},
	}
}

// launch sets a soft limit, which has the collector run before garbage alone would reach the hard one.
func launch(memoryBytes int64) lang.Launch {
	return lang.Launch{
		Args: []string{sandbox.BoxDir + "/solution"},
		Env:  []string{"GOMAXPROCS=1", fmt.Sprint("GOMEMLIMIT=", memoryBytes-memoryBytes/8), fmt.Sprint("MAX_STACK=", memoryBytes/2)},
	}
}

var (
	lastWords = regexp.MustCompile(`(?:runtime: (?:goroutine stack exceeds|out of memory)(?s:.*?))?((?:panic|fatal error): .*)\n(?s:.*?)\n?goroutine \d+ `)
	frame     = regexp.MustCompile(`(?m)^(?:main\.)?(\S+)\(.*\)\n\t\S*?(solution\.go:\d+)`)
)

// crashExplainer keeps the cause and the solution's own frames from a traceback, and attaches the rest for explain.
func crashExplainer(ownFrame *regexp.Regexp) func(string) (lang.Crash, bool) {
	return func(prints string) (lang.Crash, bool) {
		match := lastWords.FindStringSubmatchIndex(prints)
		if match == nil {
			return lang.Crash{}, false
		}
		cause := prints[match[2]:match[3]]
		lines := []string{cause}
		for _, m := range ownFrame.FindAllStringSubmatch(prints[match[1]:], -1) {
			lines = append(lines, fmt.Sprintf("    at %s (%s)", m[2], m[1]))
		}
		lines = slices.Compact(lines)
		return lang.Crash{
			Offset:      match[0],
			Message:     lang.Attach(strings.Join(lines[:min(len(lines), 11)], "\n"), prints[match[1]:]),
			OutOfMemory: strings.HasPrefix(cause, "fatal error") && strings.Contains(cause, "memory"),
		}, true
	}
}
