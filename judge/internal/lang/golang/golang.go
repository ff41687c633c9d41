// Package golang is the language Go.
package golang

import (
	"context"
	_ "embed"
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

const packageDir = lang.KitDir + "/pkg"

// installPackages names the dependencies too, as go install keeps only what it is given.
const installPackages = `go install -trimpath -gcflags=all=-dwarf=false -pkgdir ` + lang.OutDir + `/pkg $(go list -deps "$@")`

var syntax = lang.NewSyntax(lang.SlashComments, "`[^`]*`?", lang.DoubleQuoted, lang.OneCharacter)

var lexicon = lang.NewLexicon(`\bpackage\s+\w+|\bimport\b(?:\s*\([^()]*\))?`,
	`break case chan const continue default defer else fallthrough for func go goto if interface map range return select struct switch type var`)

// Language describes Go.
func Language() lang.Language {
	return lang.Language{
		ID: "go", Name: "Go", Extension: ".go",
		Command: "go tool compile, go tool link; GOMAXPROCS=1",
		Notes: phrase.New(
			"No `package` line is needed. These packages can be used without importing them: %s.",
			"无需 `package` 语句。以下包无需导入即可使用：%s。", "`"+strings.Join(packages(), "`, `")+"`"),
		Remedy: phrase.New("Install Go 1.22 or later from https://go.dev/dl/ and put `go` on PATH",
			"请从 https://go.dev/dl/ 安装 Go 1.22 或更高版本，并将 `go` 加入 PATH"),
		TimeFactor: 1,
		Syntax:     syntax,
		Lexicon:    lexicon,
		SelfTest:   "func total(numbers []int) (sum int) { for n := range len(numbers) { sum += numbers[n] }; fmt.Println(sum); return }",
		Stub:       stub,
		Locate:     locate,
		Starters:   starters,
		WholeNotes: wholeNotes(),
	}
}

func locate(ctx context.Context) (*lang.Toolchain, error) {
	env, err := lang.Ask(ctx, "go", "env", "GOROOT", "GOTOOLDIR", "GOVERSION")
	if err != nil {
		return nil, err
	}
	if len(env) != 3 {
		return nil, fmt.Errorf("go env printed %q", env)
	}
	root, tools := env[0], lang.ToolchainDir+strings.TrimPrefix(env[1], env[0])
	mounts := []sandbox.Mount{{Source: root + "/VERSION", Target: lang.ToolchainDir + "/VERSION"}, {Source: "/bin/sh", Target: "/bin/sh"}}
	// One by one, since a distribution may keep some of them elsewhere, behind links.
	for _, folder := range []string{"/bin", "/src", "/pkg/tool", "/pkg/include", "/lib"} {
		if lang.Fingerprint(root+folder) != "" {
			mounts = append(mounts, sandbox.Mount{Source: root + folder, Target: lang.ToolchainDir + folder})
		}
	}
	available := slices.DeleteFunc(packages(), func(path string) bool { return lang.Fingerprint(root+"/src/"+path) == "" })

	return &lang.Toolchain{
		Version:     strings.TrimPrefix(env[2], "go"),
		Fingerprint: lang.Fingerprint(env[1] + "/compile"),
		BuildMounts: append(mounts, lang.SystemLibraries()...),
		Kit: lang.Recipe{
			Files: map[string]string{"driver.go": driverSource},
			Env: []string{"GOROOT=" + lang.ToolchainDir, "GOCACHE=/tmp/cache", "GOPATH=/tmp/path", "GOTOOLCHAIN=local",
				"PATH=" + lang.ToolchainDir + "/bin", "GOPROXY=off", "CGO_ENABLED=0", "GOMAXPROCS=4", "GODEBUG=installgoroot=all"},
			Steps: [][]string{
				append([]string{"/bin/sh", "-c", installPackages, "sh"}, available...),
				{tools + "/compile", "-p", "duipai", "-pack", "-I", lang.OutDir + "/pkg", "-o", lang.OutDir + "/pkg/duipai.a", "driver.go"},
			},
		},
		Build: func(s value.Signature, source string) (lang.Recipe, error) {
			files, err := render(s, source)
			return recipe(tools, files, "solution.go", "driver.go"), err
		},
		TidyLog:      func(log string) string { return strings.ReplaceAll(log, sandbox.BoxDir+"/", "") },
		Launch:       launch,
		ExplainCrash: crashExplainer(frame),
		Whole:        whole(tools),
	}, nil
}

// recipe does without the go command, which would spend longer checking its cache than these two steps take.
func recipe(tools string, files map[string]string, names ...string) lang.Recipe {
	return lang.Recipe{Files: files, Env: []string{"GOGC=off", "GOMEMLIMIT=512MiB", "GOMAXPROCS=2"}, Steps: [][]string{
		append([]string{tools + "/compile", "-p", "main", "-pack", "-dwarf=false", "-trimpath", sandbox.BoxDir, "-I", packageDir, "-o", "/tmp/main.a"}, names...),
		{tools + "/link", "-s", "-w", "-checklinkname=0", "-L", packageDir, "-o", lang.OutDir + "/solution", "/tmp/main.a"},
	}}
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

func crashExplainer(ownFrame *regexp.Regexp) func(string) (lang.Crash, bool) {
	return func(prints string) (lang.Crash, bool) { return explainCrash(prints, ownFrame) }
}

// explainCrash keeps the cause and the solution's own frames from a traceback.
func explainCrash(prints string, ownFrame *regexp.Regexp) (lang.Crash, bool) {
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
		Message:     strings.Join(lines[:min(len(lines), 11)], "\n"),
		OutOfMemory: strings.HasPrefix(cause, "fatal error") && strings.Contains(cause, "memory"),
	}, true
}
