package lang

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/sandbox"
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
		return nil, fmt.Errorf("%s is not on PATH", program)
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("%s failed (%w): %s", program, err, strings.TrimSpace(string(exit.Stderr)))
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n"), err
}

// Resolve returns the real path of a program on PATH.
func Resolve(program string) (string, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return "", fmt.Errorf("%s is not on PATH", program)
	}
	return filepath.EvalSymlinks(path)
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
