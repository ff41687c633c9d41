// Package runner compiles a solution once and then calls it with encoded inputs,
// each from fresh state. Every compiler and solution runs in a sandbox.
package runner

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/memo"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

// programCacheBytes keeps programs from Run to Submit, and on to the search for a counterexample.
const programCacheBytes = 16 << 20

// What Rest leaves of them.
const (
	restingPrograms     = 8
	restingProgramBytes = 3 << 20
)

// Runner is safe for concurrent use.
type Runner struct {
	host     *sandbox.Host
	cacheDir string
	programs *memo.Cache[[sha256.Size]byte, *Program]
}

// New makes a runner that keeps its kits in cacheDir. With a nil host it can only locate toolchains.
func New(host *sandbox.Host, cacheDir string) *Runner {
	return &Runner{host: host, cacheDir: cacheDir, programs: memo.New[[sha256.Size]byte](programCacheBytes, (*Program).size)}
}

// Rest forgets all programs but the latest few.
func (r *Runner) Rest() { r.programs.Trim(restingPrograms, restingProgramBytes) }

// Language is a language on this host.
type Language struct {
	lang.Language
	runner *Runner
	// Toolchain looks for the toolchain at its first call, and remembers.
	Toolchain func() (*lang.Toolchain, error)
	kitName   func() string
}

// Language binds a language to this runner.
func (r *Runner) Language(language lang.Language) *Language {
	l := &Language{Language: language, runner: r}
	l.Toolchain = sync.OnceValues(func() (*lang.Toolchain, error) {
		// The answer outlives whichever request happens to ask first.
		return language.Locate(context.Background())
	})
	l.kitName = sync.OnceValue(func() string {
		toolchain, _ := l.Toolchain()
		// fmt prints a map in the order of its keys.
		digest := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", toolchain.Version, toolchain.Fingerprint, toolchain.Kit))
		return fmt.Sprintf("%x", digest[:8])
	})
	return l
}
