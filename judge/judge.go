// Package judge turns a solution and a problem into a report. Verdicts are
// values; an error means that the judge itself has failed, unless it is an *InputError.
package judge

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/internal/memo"
	"github.com/duipai-oj/duipai/judge/internal/oracle"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/problem"
	"golang.org/x/sys/unix"
)

// Limits on what is judged.
const (
	MaxSourceBytes = 256 << 10
	MaxRunInputs   = 20
)

// suiteCacheBytes bounds the generated tests kept in memory. Keeping them there
// means that a new build can never meet an old build's tests.
const suiteCacheBytes = 40 << 20

// What FreeMemory leaves of them, so that a lone learner's next try need not wait for its tests.
const (
	restingSuites     = 3
	restingSuiteBytes = 8 << 20
)

// ServeOracle must be the first call in main, and in TestMain, of every program
// that makes a Judge. It returns at once, unless this process is the killable
// child in which the judge runs a problem's code on input that people typed.
func ServeOracle(builtIns builtin.Library) { oracle.Serve(builtIns.Load) }

// Config is optional throughout.
type Config struct {
	// BuiltIns are the problems whose code a package may name. They must have been given to ServeOracle.
	BuiltIns builtin.Library
	// CacheDir holds toolchain caches. The default is duipai in the user's cache folder.
	CacheDir string
	// NoCgroups judges as on a host that delegates none.
	NoCgroups bool
	// Nice lowers the priority of sandboxes below this process's, on the scale of nice(1). It changes no verdict.
	Nice   int
	Logger *slog.Logger
}

// Judge is safe for concurrent use.
type Judge struct {
	logger *slog.Logger
	// host is nil when obstacle says why.
	host      *sandbox.Host
	obstacle  error
	runner    *runner.Runner
	languages []*runner.Language
	// These two are worked out once, since every submission asks for them.
	described func() []Language
	isolation func() Isolation
	builtIns  builtin.Library
	programs  loader.Host
	suites    *memo.Cache[*problem.Problem, *suite]
	// generating maps a problem to a channel that is closed when its suite has been made.
	generating sync.Map
	// busy counts the verdicts under way, and the checked builds that run beside them.
	busy atomic.Int64
	// checksAdvice maps a language's id to a phrase.Text, if its checked build has failed its self-test.
	checksAdvice sync.Map
}

// New returns quickly. On a host that cannot isolate it still succeeds:
// Isolation says why, and judging fails.
func New(config Config) (*Judge, error) {
	cacheDir, err := chooseCacheDir(config.CacheDir)
	if err != nil {
		return nil, err
	}
	j := &Judge{
		logger:   cmp.Or(config.Logger, slog.Default()),
		builtIns: config.BuiltIns,
		suites:   memo.New[*problem.Problem](suiteCacheBytes, (*suite).size),
	}
	j.host, j.obstacle = sandbox.NewHost(sandbox.Options{NoCgroups: config.NoCgroups, Nice: config.Nice})
	j.described, j.isolation = sync.OnceValue(j.describeAll), sync.OnceValue(j.describeIsolation)
	j.programs.Language, j.programs.BuiltIn = j.usable, config.BuiltIns.Original
	j.runner = runner.New(j.host, cacheDir)
	for _, language := range registry.All() {
		j.languages = append(j.languages, j.runner.Language(language))
	}
	return j, nil
}

// BuiltIns returns those of its Config.
func (j *Judge) BuiltIns() builtin.Library { return j.builtIns }

// FreeMemory lets go of most of what the judge keeps to be quick: tests, programs and waiting children.
// It then has Go return the whole process's free memory to the system. It may be called at any time, and changes no verdict.
func (j *Judge) FreeMemory() {
	j.suites.Trim(restingSuites, restingSuiteBytes)
	j.runner.Rest()
	j.programs.Oracles.Close()
	debug.FreeOSMemory()
	debug.FreeOSMemory() // What a sync.Pool holds outlives one collection.
}

// Close ends the judge's child processes, and waits until its sandboxes have gone.
func (j *Judge) Close() {
	j.programs.Oracles.Close()
	j.programs.Close()
	if j.host != nil {
		j.host.Close()
	}
}

func chooseCacheDir(configured string) (string, error) {
	if configured != "" {
		return filepath.Abs(configured)
	}
	if base, err := os.UserCacheDir(); err == nil {
		folder := filepath.Join(base, "duipai")
		if os.MkdirAll(folder, 0o700) == nil && unix.Access(folder, unix.W_OK) == nil {
			return folder, nil
		}
	}
	// A service account may have no home. Anyone can make this name first, hence the check.
	folder := filepath.Join(os.TempDir(), fmt.Sprint("duipai-cache-", os.Geteuid()))
	_ = os.Mkdir(folder, 0o700)
	info, err := os.Lstat(folder)
	if err != nil || info.Mode() != os.ModeDir|0o700 || int(info.Sys().(*syscall.Stat_t).Uid) != os.Geteuid() {
		return "", fmt.Errorf("there is no cache folder, and %s is not private to this user; set XDG_CACHE_HOME to a writable folder", folder)
	}
	return folder, nil
}
