package native

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// OldestGCC is the first that knows C++23.
const OldestGCC = 11

// firstWithFill is the first GCC that can fill the stack's uninitialised variables.
const firstWithFill = 12

// FillFlags have each byte of a local variable start as 0xFE, if this GCC can.
func (c *Compiler) FillFlags() []string {
	if c.Major < firstWithFill {
		return nil
	}
	return []string{"-ftrivial-auto-var-init=pattern"}
}

// gcc is one of the host's GCC front ends.
type gcc lang.Release

// newestGCC heeds DUIPAI_GCC for gcc, and DUIPAI_GXX for g++.
func newestGCC(ctx context.Context, program string) (gcc, error) {
	paths, err := lang.Candidates(program, "DUIPAI_"+strings.ToUpper(strings.ReplaceAll(program, "+", "x")))
	if err != nil {
		return gcc{}, err
	}
	newest, err := lang.Newest("GCC", OldestGCC, paths, func(path string) (lang.Release, error) {
		found, err := lang.AskRelease(ctx, path, "-dumpfullversion")
		if err == nil && !gcc(found).isInstalled() {
			return found, phrase.New("%s is a wrapper, with no GCC installed beside it",
				"%s 只是包装脚本，其所在位置并未安装 GCC", path)
		}
		return found, err
	})
	return gcc(newest), err
}

// isInstalled is false for a script such as ~/bin/gcc. Its prefix is a home folder, which no sandbox may see.
func (g gcc) isInstalled() bool {
	libraries, _ := fs.Glob(os.DirFS(g.prefix()), "lib*/gcc") // The pattern is well formed.
	return len(libraries) > 0
}

func (g gcc) prefix() string { return filepath.Dir(filepath.Dir(g.Path)) }

// isSystems says that it is seen at its own path in a sandbox. Any other is at lang.ToolchainDir.
func (g gcc) isSystems() bool { return g.prefix() == "/usr" }

func (g gcc) pathInSandbox() string {
	if g.isSystems() {
		return g.Path
	}
	return lang.ToolchainDir + strings.TrimPrefix(g.Path, g.prefix())
}

// mounts shows those of the prefix's folders that exist. GCC finds its parts relative to itself.
func (g gcc) mounts(folders ...string) []sandbox.Mount {
	var mounts []sandbox.Mount
	for _, folder := range folders {
		source := filepath.Join(g.prefix(), folder)
		if _, err := os.Stat(source); err == nil && !g.isSystems() {
			mounts = append(mounts, sandbox.Mount{Source: source, Target: lang.ToolchainDir + "/" + folder})
		}
	}
	return mounts
}

// buildMounts include the folder named for the target, where a GCC keeps a sysroot and binutils of its own.
func (g gcc) buildMounts(ctx context.Context) ([]sandbox.Mount, error) {
	if g.isSystems() {
		return nil, nil
	}
	target, err := lang.Ask(ctx, g.Path, "-dumpmachine")
	if err != nil {
		return nil, err
	}
	return g.mounts("bin", "include", "libexec", "lib", "lib64", target[0]), nil
}

// backtraceFlags link libbacktrace, which gives a crash its lines. A GCC that lacks it borrows the system's.
func (g gcc) backtraceFlags(ctx context.Context) []string {
	flags := []string{"-DHAVE_BACKTRACE", "-lbacktrace", "-Wl,--wrap=dl_iterate_phdr"}
	if findLibrary(ctx, g.Path, "libbacktrace.a") != "" {
		return flags
	}
	if library := findLibrary(ctx, "/usr/bin/gcc", "libbacktrace.a"); library != "" {
		folder := filepath.Dir(library)
		flags[1] = "-Wl," + folder + "/libbacktrace.a"
		return append(flags, "-idirafter"+folder+"/include")
	}
	return nil
}

// findLibrary is empty for one that a compiler does not have.
func findLibrary(ctx context.Context, compiler, name string) string {
	found, err := lang.Ask(ctx, compiler, "-print-file-name="+name)
	// GCC then prints the bare name.
	if err != nil || !filepath.IsAbs(found[0]) {
		return ""
	}
	return found[0]
}

// linkerFlags choose gold, which is the quicker, for the system's GCC.
// Another may pass flags that only its own linker knows.
func (g gcc) linkerFlags() []string {
	if !g.isSystems() {
		// Programs run with the system's C library, which may have symbols that an older one in a sysroot lacks.
		return []string{"-Wl,--allow-shlib-undefined"}
	}
	if _, err := os.Stat("/usr/bin/ld.gold"); err != nil {
		return nil
	}
	return []string{"-fuse-ld=gold"}
}

// headerFolders has the system's, which every GCC is given, and those in which a GCC keeps its own.
func (g gcc) headerFolders() []string {
	folders := []string{"/usr/include", filepath.Join(g.prefix(), "lib", "gcc")}
	if !g.isSystems() {
		folders = append(folders, filepath.Join(g.prefix(), "include"))
	}
	return folders
}

// HasBacktrace reports whether a crash can be given its lines.
func (c *Compiler) HasBacktrace() bool { return len(c.backtrace) > 0 }

// HasLibrary reports whether the compiler finds a file among its libraries.
func (c *Compiler) HasLibrary(ctx context.Context, name string) bool {
	library := findLibrary(ctx, c.found.Path, name)
	// Fedora has a linker script there, whether or not the library that it names is installed.
	const largestScript = 1 << 10
	info, err := os.Stat(library)
	if err != nil || info.Size() > largestScript {
		return err == nil
	}
	script, _ := os.ReadFile(library) // With nothing read, nothing is found.
	_, err = os.Stat(absolutePath.FindString(string(script)))
	return err == nil
}

var absolutePath = regexp.MustCompile(`/[\w/.+-]+\.so[\d.]*`)
