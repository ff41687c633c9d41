package native

import (
	"context"
	"os"
	"path/filepath"
	"regexp"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// HasBacktrace reports whether a crash can be given its lines.
func (c *Compiler) HasBacktrace() bool { return len(c.backtrace) > 0 }

// HasLibrary reports whether the compiler finds a file among its libraries.
func (c *Compiler) HasLibrary(ctx context.Context, name string) bool {
	found, err := lang.Ask(ctx, c.found.path, "-print-file-name="+name)
	// GCC prints a bare name for a library that it does not have.
	if err != nil || !filepath.IsAbs(found[0]) {
		return false
	}
	// Fedora has a linker script there, whether or not the library that it names is installed.
	const largestScript = 1 << 10
	info, err := os.Stat(found[0])
	if err != nil || info.Size() > largestScript {
		return err == nil
	}
	script, _ := os.ReadFile(found[0]) // With nothing read, nothing is found.
	_, err = os.Stat(absolutePath.FindString(string(script)))
	return err == nil
}

var absolutePath = regexp.MustCompile(`/[\w/.+-]+\.so[\d.]*`)
