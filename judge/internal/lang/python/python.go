// Package python is the language Python.
package python

import (
	"context"
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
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
		OtherExtensions: []string{".py3", ".pyw"},
		Aliases:         regexp.MustCompile(`^py(thon|py)?([.\s]?(py)?(py)?3.*)?$`),
		Command:         "python3 -S",
		Notes: phrase.New(
			"All names from %s are imported, and any standard module can be used by its name. "+
				"`sortedcontainers` and `numpy` are there if the host has them. Recursion may go 250,000 calls deep.",
			"已导入 %s 中的全部名称，任何标准模块都可直接按名称使用。若主机装有 `sortedcontainers` 和 `numpy`，也可以使用。递归深度可达 250,000 层。",
			"`string`, `re`, `datetime`, `collections`, `heapq`, `bisect`, `copy`, `math`, `random`, `statistics`, `itertools`, `functools`, `operator`, `io`, `sys`, `json`, `typing`"),
		Remedy: phrase.New("Install Python 3.%d or later, with ctypes: `sudo apt install python3 python3-sortedcontainers`",
			"请安装带 ctypes 的 Python 3.%d 或更高版本：`sudo apt install python3 python3-sortedcontainers`", oldestMinor),
		TimeFactor:     4,
		ExtraMemoryMiB: 32,
		Comment:        "#",
		Syntax:         syntax,
		Lexicon:        lexicon,
		Idiom:          idiom,
		Loops:          loops,
		SelfTest:       "def total(numbers: List[int]) -> int:\n    return reduce(add, numbers, 0)\n",
		Explain:        explain,
		Locate:         locate,
		Starters:       starters,
		FitStarter:     fitStarter,
		Editor:         editor,
		Functions: lang.Functions{Stub: stub, Reserved: reserved, WholeNotes: phrase.New(
			"nothing is imported for it, and an uncaught exception in any thread is a runtime error.",
			"不会自动导入任何名称；任何线程中未捕获的异常都算作运行错误。")},
		IO: lang.IO{
			Reads:  regexp.MustCompile(`\b(?:input|readline)\s*\(`),
			Prints: regexp.MustCompile(`\b(?:print|write)\b`),
		},
		Packaging: packaging(),
	}
}

func env() []string {
	return []string{
		"PYTHONHOME=" + lang.ToolchainDir, "LD_LIBRARY_PATH=" + lang.ToolchainDir + "/lib", "PYTHONUTF8=1",
		// A fixed hash seed keeps the order of a set, and so a verdict, the same from run to run.
		"PYTHONHASHSEED=0",
		// numpy would start a thread for each processor, and no thread outlives the fork of a case.
		"OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1",
	}
}

func locate(ctx context.Context) (*lang.Toolchain, error) {
	found, err := findInstallation(ctx)
	if err != nil {
		return nil, err
	}
	files := lang.Embedded(driverFiles, "_driver")
	mounts := found.mounts()

	toolchain := &lang.Toolchain{
		Version:     found.version,
		Fingerprint: lang.Fingerprint(found.executable),
		Advice:      found.advice(),
		BuildMounts: mounts,
		RunMounts:   mounts,
		Libraries:   found.libraries(),
		Kit:         lang.Recipe{Files: files, Env: env(), Steps: [][]string{python("prepare.py", lang.OutDir)}},
		Build:       build,
		Whole:       lang.Whole{Build: buildWhole, Launch: launchWhole},
		Launch:      func(memoryBytes int64) lang.Launch { return launchDriver(memoryBytes, "duipai_driver.pyc") },
		Lineup:      lineup(),
	}
	addInstruments(toolchain)
	if found.sortedContainers == "" {
		return toolchain, nil
	}
	return toolchain, addPackage(files, found.sortedContainers)
}

func python(script string, args ...string) []string {
	return append([]string{interpreter, "-S", "-B", script}, args...)
}

// launchDriver starts one of the kit's, which forks for each case.
func launchDriver(memoryBytes int64, script string, args ...string) lang.Launch {
	command := append(python(lang.KitDir+"/"+script, args...), fmt.Sprint(unix.SYS_CLONE))
	return lang.Launch{Args: command, Env: env(), Freshness: lang.Fork, StackBytes: lang.DeepStack(memoryBytes)}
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
