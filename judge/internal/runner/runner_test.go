package runner

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/value"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func newHost(t *testing.T) *sandbox.Host {
	t.Helper()
	host, err := sandbox.NewHost(sandbox.Options{})
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("this host cannot isolate: ", err)
	}
	t.Cleanup(host.Close)
	return host
}

// shell is a language whose source is the driver itself, so that a test can play a lying one.
// Its compiler and its kit each leave a new random number, which shows whether they ran.
func shell(t *testing.T, cacheDir, version string, freshness lang.Freshness) *Language {
	t.Helper()
	host := newHost(t)
	mounts := append(lang.SystemCompilers(), sandbox.SystemPaths("/bin")...)
	const random = "od -An -N8 -tx8 /dev/urandom"
	functions := lang.Functions{Stub: func(value.Signature) string { return "" }}
	return New(host, cacheDir).Language(lang.Language{ID: "sh", Syntax: lang.NewSyntax("#.*"), Functions: functions, Locate: func(context.Context) (*lang.Toolchain, error) {
		return &lang.Toolchain{
			Version: version, BuildMounts: mounts, RunMounts: mounts,
			Kit: lang.Recipe{Steps: [][]string{{"/bin/sh", "-c", random + " > /tmp/out/stamp"}}},
			Build: func(_ value.Signature, source string) (lang.Recipe, error) {
				return lang.Recipe{Files: map[string]string{"main": source}, Steps: [][]string{{"/bin/sh", "-c", "cp main /tmp/out; cat /kit/stamp; " + random}}}, nil
			},
			Launch: func(int64) lang.Launch {
				return lang.Launch{Args: []string{"/bin/sh", "/box/main"}, Freshness: freshness}
			},
		}, nil
	}})
}

func stamps(t *testing.T, l *Language, source string) (kit, compiler string) {
	t.Helper()
	kit, compiler, _ = strings.Cut(must(l.Compile(t.Context(), value.Signature{}, source)).Log.En, "\n")
	return kit, compiler
}

func TestTheSameSourceIsCompiledOnce(t *testing.T) {
	l := shell(t, t.TempDir(), "1", lang.NewProcess)
	_, first := stamps(t, l, "true\n")
	_, again := stamps(t, l, "\ufefftrue\r\n")
	_, other := stamps(t, l, "false\n")
	if first == "" || again != first || other == first {
		t.Errorf("the compiler's stamps are %q, %q and %q", first, again, other)
	}
}

func TestKitsAreKeyedByVersionAndBounded(t *testing.T) {
	cache := t.TempDir()
	first, _ := stamps(t, shell(t, cache, "1", lang.NewProcess), "")
	if again, _ := stamps(t, shell(t, cache, "1", lang.NewProcess), ""); again != first {
		t.Errorf("the kit was made again: %q, then %q", first, again)
	}
	for _, version := range []string{"2", "3", "4"} {
		if upgraded, _ := stamps(t, shell(t, cache, version, lang.NewProcess), ""); upgraded == first {
			t.Errorf("version %s has the first kit", version)
		}
	}
	if kits := must(filepath.Glob(cache + "/kits/sh/*")); len(kits) != keptKits {
		t.Errorf("the cache holds %v", kits)
	}
}

func outcomes(t *testing.T, freshness lang.Freshness, source string, cases int) (all []string) {
	t.Helper()
	session := must(shell(t, t.TempDir(), "1", freshness).Compile(t.Context(), value.Signature{}, source)).Open(64 << 20)
	defer session.Close()
	for range cases {
		outcome := must(session.Call(t.Context(), nil, 200*time.Millisecond))
		all = append(all, fmt.Sprint(outcome.Fault, strings.TrimSpace(string(outcome.Answer))))
	}
	return all
}

func TestWhatADriverDoesCannotReachTheNextCase(t *testing.T) {
	t.Parallel()
	const serving = "echo >&6; n=0; while read -r _ <&5; do n=$((n+1)); %s; printf A$n >&4; printf '\\%d' >&6; done"
	for name, c := range map[string]struct {
		freshness    lang.Freshness
		source, want string
	}{
		"the control keeps its process": {lang.SameProcess, fmt.Sprintf(serving, "true", 0), "[01 02]"},
		"asking to be replaced":         {lang.SameProcess, fmt.Sprintf(serving, "true", 1), "[01 01]"},
		"leaving a file":                {lang.SameProcess, fmt.Sprintf(serving, "touch /tmp/x", 0), "[01 01]"},
		"leaving a process":             {lang.SameProcess, fmt.Sprintf(serving, "(sleep 60 &)", 0), "[01 01]"},
		"a time limit is confirmed":     {lang.SameProcess, fmt.Sprintf(serving, "while [ $n = 2 ]; do :; done", 0), "[01 01]"},
		"filling the judge's pipe":      {lang.SameProcess, "echo >&6; read -r _ <&5; head -c 65536 /dev/urandom >/proc/self/fd/5; printf A1 >&4; printf '\\0' >&6; exec sleep 60", "[01 01]"},
		"a late syntax error":           {lang.NewProcess, "printf Ssecret >&4", fmt.Sprint([]Fault{Crashed, Crashed})},
		"an answer, then a crash":       {lang.NewProcess, "printf A1 >&4; exit 3", fmt.Sprint([]Fault{Crashed, Crashed})},
		"an answer, then a loop":        {lang.NewProcess, "printf A1 >&4; while :; do :; done", fmt.Sprint([]Fault{TooSlow, TooSlow})},
	} {
		t.Run(name, func(t *testing.T) {
			if got := fmt.Sprint(outcomes(t, c.freshness, c.source, 2)); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestSleepIsChargedAcrossCases(t *testing.T) {
	var session Session
	const nap = sleepAllowance / 2
	for _, c := range []struct {
		name        string
		asleep, cpu time.Duration
		charged     time.Duration
		end         sandbox.End
	}{
		{"a pause that may be the disk's", noticedSleep, 0, 0, sandbox.Exited},
		{"a case that mostly works", nap, nap / 10, 0, sandbox.Exited},
		{"a nap", nap, 0, nap, sandbox.Exited},
		{"the rest of the allowance", nap, 0, 2 * nap, sandbox.Exited},
		{"one nap too many", nap, 0, 3 * nap, sandbox.SleepLimit},
	} {
		result := sandbox.Result{Asleep: c.asleep, CPU: c.cpu}
		session.chargeSleep(&result)
		if session.slept != c.charged || result.End != c.end {
			t.Errorf("after %s, %v is charged and the end is %d", c.name, session.slept, result.End)
		}
	}
}

func TestANapBeyondTheAllowanceIsTooSlow(t *testing.T) {
	t.Parallel()
	l := shell(t, t.TempDir(), "1", lang.NewProcess)
	// Sleep is sampled, so a busy machine notices only a longer nap.
	for nap := 2 * noticedSleep; nap < time.Minute; nap *= 2 {
		source := fmt.Sprintf("sleep %g; printf A >&4", nap.Seconds())
		session := must(l.Compile(t.Context(), value.Signature{}, source)).Open(64 << 20)
		session.slept = sleepAllowance
		outcome := must(session.Call(t.Context(), nil, time.Hour))
		session.Close()
		if outcome.Fault == TooSlow {
			return
		}
	}
	t.Error("no nap was charged")
}
