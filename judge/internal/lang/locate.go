package lang

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// locateTimeout allows for a version manager's shim on a cold disk.
const locateTimeout = 30 * time.Second

// Ask runs a toolchain's program from PATH and returns the lines that it prints.
// It is for versions and paths, never for anything that a learner wrote.
func Ask(ctx context.Context, program string, args ...string) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, locateTimeout)
	defer cancel()
	command := exec.CommandContext(ctx, program, args...)
	// Version managers choose by the working directory, which must not matter.
	command.Dir = "/"
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, phrase.New("%s is not on PATH", "PATH 中没有 %s", program)
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, phrase.New("%s failed (%v): %s", "%s 运行失败（%v）：%s",
			program, err, strings.TrimSpace(string(exit.Stderr)))
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n"), err
}

// Resolve returns the real path of a program on PATH.
func Resolve(program string) (string, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return "", phrase.New("%s is not on PATH", "PATH 中没有 %s", program)
	}
	return filepath.EvalSymlinks(path)
}

// Candidates returns the real paths of a program's copies, in the order of PATH, with those that carry a version, as
// g++-14 does. If the environment variable is set, the program that it names is the only one.
func Candidates(program, variable string) ([]string, error) {
	if chosen := os.Getenv(variable); chosen != "" {
		path, err := Resolve(chosen)
		if err != nil {
			return nil, phrase.New("%s names %s, which is not a program", "%s 指定的 %s 不是可执行程序", variable, chosen)
		}
		return []string{path}, nil
	}
	var paths []string
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		versioned, _ := fs.Glob(os.DirFS(folder), program+"-[0-9]*") // The pattern is well formed.
		for _, name := range append([]string{program}, versioned...) {
			path, err := Resolve(folder + "/" + name)
			// A wrapper such as ccache has nothing to work with in a sandbox.
			isUsable := err == nil && filepath.IsAbs(path) && !strings.HasSuffix(path, "ccache")
			if isUsable && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	if len(paths) == 0 {
		return nil, phrase.New("%s is not on PATH", "PATH 中没有 %s", program)
	}
	return paths, nil
}

// Release is one copy of a toolchain.
type Release struct {
	Path, Version string
	Major         int
}

var dottedNumber = regexp.MustCompile(`(\d+)(?:\.\d+)+`)

// AskRelease runs a program with the flag that has it print its version.
func AskRelease(ctx context.Context, program, flag string) (Release, error) {
	lines, err := Ask(ctx, program, flag)
	if err != nil {
		return Release{}, err
	}
	version := dottedNumber.FindStringSubmatch(strings.Join(lines, "\n"))
	if version == nil {
		return Release{}, phrase.New("%s printed %q for its version", "%s 给出的版本号是 %q", program, lines[0])
	}
	return Release{Path: program, Version: version[0], Major: int(Number(version[1]))}, nil
}

// Newest inspects each candidate, and returns the first of those with the highest major version.
// It fails if they all do, or if that is below the oldest that will do.
func Newest(product string, oldest int, candidates []string, inspect func(string) (Release, error)) (Release, error) {
	var newest Release
	var firstFailure error
	for _, path := range candidates {
		found, err := inspect(path)
		firstFailure = cmp.Or(firstFailure, err)
		if err == nil && (newest.Path == "" || found.Major > newest.Major) {
			newest = found
		}
	}
	switch {
	case newest.Path == "":
		return newest, firstFailure
	case newest.Major < oldest:
		return newest, TooOld(product, newest.Version, oldest)
	}
	return newest, nil
}

// Fingerprint identifies the present state of files, so that an upgrade in place is noticed.
func Fingerprint(paths ...string) string {
	var state strings.Builder
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(&state, path, info.Size(), info.ModTime().UnixNano())
		}
	}
	return state.String()
}

// SystemLibraries are what a dynamically linked program needs.
func SystemLibraries() []sandbox.Mount {
	return sandbox.SystemPaths("/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache")
}

// SystemCompilers are what the system's C compiler and linker need.
func SystemCompilers() []sandbox.Mount {
	return append(SystemLibraries(), sandbox.SystemPaths("/usr/bin", "/usr/include", "/usr/libexec", "/etc/alternatives")...)
}

// Files reads the files beneath a folder, for a Recipe.
func Files(from fs.FS, folder string) (map[string]string, error) {
	files := map[string]string{}
	err := fs.WalkDir(from, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(from, name)
		files[strings.TrimPrefix(name, folder+"/")] = string(content)
		return err
	})
	return files, err
}

// Embedded is Files for a folder that is built in, which can only fail by a misspelt name.
func Embedded(from embed.FS, folder string) map[string]string {
	files, err := Files(from, folder)
	if err != nil {
		panic(err)
	}
	return files
}
