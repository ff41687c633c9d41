// Package python is the language Python.
package python

import (
	"context"
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"golang.org/x/sys/unix"
)

//go:embed _driver/*.py
var driverFiles embed.FS

const interpreter = lang.ToolchainDir + "/bin/python3"

var syntax = lang.NewSyntax(`#[^\n]*`, `"""(?s:\\.|.)*?(?:"""|\z)`, `'''(?s:\\.|.)*?(?:'''|\z)`, lang.DoubleQuoted, lang.SingleQuoted)

var lexicon = lang.NewLexicon(`(?m)^[ \t]*(?:from[ \t]+[\w.]+[ \t]+)?import\b[ \t]*(?:\([^()]*\)|[^\n;]*)`,
	`False None True and as assert async await break class continue def del elif else except finally for from global if import in is
	lambda nonlocal not or pass raise return try while with yield`)

// Language describes Python.
func Language() lang.Language {
	return lang.Language{
		ID: "python", Name: "Python", Extension: ".py",
		Command: "python3 -S",
		Notes: phrase.New(
			"All names from %s are imported, and so are the modules themselves. `sortedcontainers` is there if the host has it. Recursion may go 250,000 calls deep.",
			"已导入 %s 中的全部名称以及这些模块本身。若主机装有 `sortedcontainers`，也可以使用。递归深度可达 250,000 层。",
			"`string`, `re`, `datetime`, `collections`, `heapq`, `bisect`, `copy`, `math`, `random`, `statistics`, `itertools`, `functools`, `operator`, `io`, `sys`, `json`, `typing`"),
		Remedy: phrase.New("Install Python 3.10 or later, with ctypes: `sudo apt install python3 python3-sortedcontainers`",
			"请安装带 ctypes 的 Python 3.10 或更高版本：`sudo apt install python3 python3-sortedcontainers`"),
		TimeFactor:     4,
		ExtraMemoryMiB: 32,
		Syntax:         syntax,
		Lexicon:        lexicon,
		SelfTest:       "def total(numbers: List[int]) -> int:\n    return reduce(add, numbers, 0)\n",
		Stub:           stub,
		Locate:         locate,
		Starters:       starters,
		WholeNotes:     wholeNotes(),
	}
}

// survey sees through shims and virtual environments.
const survey = `
import _ctypes, importlib.util, os, sys
assert sys.version_info >= (3, 10), "Python is older than 3.10"
print(os.path.realpath(sys._base_executable), sys.base_prefix, sys.platlibdir, sep="\n")
sys.path.append("/usr/lib/python3/dist-packages")
found = importlib.util.find_spec("sortedcontainers")
print(os.path.dirname(found.origin) if found else "", sys.version.split()[0], sep="\n")
`

func locate(ctx context.Context) (*lang.Toolchain, error) {
	facts, err := lang.Ask(ctx, "python3", "-c", survey)
	if err != nil {
		return nil, err
	}
	if len(facts) != 5 {
		return nil, fmt.Errorf("python3 printed %q when asked where it is", facts)
	}
	executable, prefix, platformLibraries, sortedContainers, version := facts[0], facts[1], facts[2], facts[3], facts[4]
	files, err := lang.Files(driverFiles, "_driver")
	if err != nil {
		return nil, err
	}
	mounts := append(lang.SystemLibraries(), sandbox.Mount{Source: executable, Target: interpreter})
	for _, folder := range slices.Compact([]string{"lib", platformLibraries}) {
		mounts = append(mounts, sandbox.Mount{Source: filepath.Join(prefix, folder), Target: lang.ToolchainDir + "/" + folder})
	}
	// A fixed hash seed keeps the order of a set, and so a verdict, the same from run to run.
	env := []string{"PYTHONHOME=" + lang.ToolchainDir, "LD_LIBRARY_PATH=" + lang.ToolchainDir + "/lib", "PYTHONHASHSEED=0", "PYTHONUTF8=1"}

	toolchain := &lang.Toolchain{
		Version:     version,
		Fingerprint: lang.Fingerprint(executable),
		BuildMounts: mounts,
		RunMounts:   mounts,
		Kit:         lang.Recipe{Files: files, Env: env, Steps: [][]string{{interpreter, "-S", "-B", "prepare.py", lang.OutDir}}},
		Build:       build,
		Whole:       whole(env),
		Launch: func(memoryBytes int64) lang.Launch {
			return lang.Launch{
				Args:       []string{interpreter, "-S", "-B", lang.KitDir + "/duipai_driver.pyc", fmt.Sprint(unix.SYS_CLONE)},
				Env:        env,
				Freshness:  lang.Fork,
				StackBytes: lang.DeepStack(memoryBytes),
			}
		},
	}
	if sortedContainers == "" {
		toolchain.Advice = phrase.New("For `sortedcontainers`: `sudo apt install python3-sortedcontainers`",
			"如需 `sortedcontainers`：`sudo apt install python3-sortedcontainers`")
		return toolchain, nil
	}
	return toolchain, addPackage(files, sortedContainers)
}

func addPackage(files map[string]string, folder string) error {
	found, err := lang.Files(os.DirFS(filepath.Dir(folder)), filepath.Base(folder))
	for name, content := range found {
		if strings.HasSuffix(name, ".py") {
			files[filepath.Base(folder)+"/"+name] = content
		}
	}
	return err
}

// build compiles nothing: the driver reads the source and a literal that describes the signature.
func build(s value.Signature, source string) (lang.Recipe, error) {
	var signature strings.Builder
	for _, f := range s.Functions() {
		params := lang.JoinParams(f.Params, func(_ int, param value.Param) string { return fmt.Sprintf("%q", param.Type) })
		fmt.Fprintf(&signature, "(%q, [%s], %q, %d),", f.Name, params, f.Answer(), f.Mutated())
	}
	code := syntax.Code(source)
	files := map[string]string{"solution.py": dedent(source, code), "signature": signature.String()}
	return lang.Recipe{Files: files}, lang.RequireNames(s, code)
}

// dedent mends code that was copied with a margin before every line.
func dedent(source, code string) string {
	firstCode := len(code) - len(strings.TrimLeft(code, " \t\n"))
	line := source[strings.LastIndexByte(source[:firstCode], '\n')+1:]
	margin := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	return strings.ReplaceAll("\n"+source, "\n"+margin, "\n")[1:]
}
