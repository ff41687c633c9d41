package sandbox

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"
)

// TestLimits pairs each excess with a smaller amount of the same, which must pass.
func TestLimits(t *testing.T) {
	eachHost(t, func(t *testing.T, host *Host) {
		// The kernel holds a cgroup to its limit. A census lets a box grow until the next one.
		mostKB := int64(400 << 10)
		if host.cgroups != nil {
			mostKB = 72 << 10
		}
		for _, c := range []struct {
			within, beyond string
			end            End
		}{
			{"spin 50", "spin 600000", CPULimit},
			{"spin-in-children 100", "spin-in-children 600000", CPULimit},
			{"sleep 20", "sleep 600000", SleepLimit},
			{"fork 4", "fork 100", Exited},
			{"raise-then-fork 12", "raise-then-fork 20", Exited},
			{"fill-raised-stack 32", "fill-raised-stack 800", MemoryLimit},
			{"fill 32", "fill 800", MemoryLimit},
			{"fill-in-children 24", "fill-in-children 256 forever", MemoryLimit},
			{"fill-then-fork 32", "fill-then-fork 80 forever", MemoryLimit},
			{"fill-in-thread 32", "fill-in-thread 800 forever", MemoryLimit},
			{"print 1000", "print 1000000000", OutputLimit},
			{"store 1000", "store 100000", Exited},
		} {
			t.Run(c.beyond, func(t *testing.T) {
				if result := inside(t, host, strings.Fields(c.within)...); result.End != Exited || result.Status != 0 {
					t.Errorf("the control ended with %+v", result)
				}
				result := inside(t, host, strings.Fields(c.beyond)...)
				if result.End != c.end || c.end == Exited && result.Status.ExitStatus() != 1 {
					t.Errorf("it ended with %+v", result)
				}
				if result.PeakKB > mostKB {
					t.Errorf("it was let grow to %d KB", result.PeakKB)
				}
			})
		}
	})
}

func TestChildrenThatExitAreNotChargedForSharedMemory(t *testing.T) {
	eachHost(t, func(t *testing.T, host *Host) {
		box := must(host.New(probeSpec()))
		defer box.Close()
		command := Command{Args: []string{"/probe", "fill-then-fork-in-waves", "32"}}
		result := must(box.Run(t.Context(), command, Watch{CPU: time.Minute, Sleep: time.Minute}))
		if result.End != Exited || result.Status != 0 {
			t.Errorf("it ended with %+v", result)
		}
	})
}

func TestLimitsStopAForkBombByItsTime(t *testing.T) {
	eachHost(t, func(t *testing.T, host *Host) {
		// Each refused fork takes kernel memory that is freed only later, which could meet a small limit first.
		spec := probeSpec()
		spec.Limits.MemoryBytes = 512 << 20
		if result := insideSpec(t, host, spec, "fork-bomb"); result.End != CPULimit {
			t.Errorf("it ended with %+v", result)
		}
	})
}

func TestOnlyTimeInWhichNothingWantsToRunIsSleep(t *testing.T) {
	thinking := func() time.Duration { return time.Second }
	for name, c := range map[string]struct {
		ticks      int
		each, cpu  time.Duration
		isRunnable bool
		partner    func() time.Duration
		overslept  bool
	}{
		"asleep":                        {ticks: 201, each: tick, overslept: true},
		"asleep within the limit":       {ticks: 200, each: tick},
		"waiting for a processor":       {ticks: 2000, each: tick, isRunnable: true},
		"the judge is kept waiting":     {ticks: 10, each: time.Minute},
		"ten times its work":            {ticks: 2000, each: tick, cpu: time.Second},
		"more than that":                {ticks: 2001, each: tick, cpu: time.Second, overslept: true},
		"ten times its partner's work":  {ticks: 2000, each: tick, partner: thinking},
		"more than its partner's, also": {ticks: 2001, each: tick, partner: thinking, overslept: true},
	} {
		var spent wakefulness
		for range c.ticks {
			spent.add(c.each, c.isRunnable)
		}
		if spent.hasOverslept(Watch{Sleep: time.Second, Partner: c.partner}, c.cpu) != c.overslept {
			t.Errorf("%s: after %+v, overslept should be %t", name, spent, c.overslept)
		}
	}
}

func TestABoxIsAwakeWhileAnyThreadWantsToRun(t *testing.T) {
	host := newHost(t, Options{})
	for _, action := range []string{"spin", "spin-in-thread"} {
		if result := inside(t, host, action, "100"); result.End != Exited || result.Asleep > result.CPU/2 {
			t.Errorf("%s ended with %+v", action, result)
		}
	}
}

func TestMeasurementsAreTheCommandsOwn(t *testing.T) {
	// A child would inherit this as its ru_maxrss, were it started by this process.
	ballast := []byte(strings.Repeat("x", 50<<20))
	eachHost(t, func(t *testing.T, host *Host) {
		box := must(host.New(probeSpec()))
		defer box.Close()
		if result := runProbe(t, box, "spin", "100"); result.CPU < 100*time.Millisecond || result.PeakKB > 8<<10 {
			t.Errorf("spinning for 100 ms: %+v", result)
		}
		if result := runProbe(t, box, "sleep", "150"); result.CPU >= 100*time.Millisecond {
			t.Errorf("sleeping after that: %+v", result)
		}
		if result := runProbe(t, box, "fill", "30"); result.PeakKB < 30<<10 || result.PeakKB > 38<<10 {
			t.Errorf("filling 30 MiB: %+v", result)
		}
	})
	_ = ballast[len(ballast)-1]
}

func TestWaitEndsWithItsContext(t *testing.T) {
	box := must(newHost(t, Options{}).New(probeSpec()))
	defer box.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	watch := Watch{CPU: time.Hour, Sleep: time.Hour, Running: func(time.Duration) { cancel() }}
	_, err := box.Run(ctx, Command{Args: []string{"/probe", "sleep", "600000"}}, watch)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFailuresNameTheirStep(t *testing.T) {
	host := newHost(t, Options{})
	if _, err := host.New(Spec{Mounts: []Mount{{Source: "/no/such/toolchain", Target: "/t"}}}); !errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), "/no/such/toolchain") {
		t.Errorf("a missing mount: %v", err)
	}
	box := must(host.New(probeSpec()))
	defer box.Close()
	if err := box.Start(Command{Args: []string{"/absent"}}); !errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), "execute /absent") {
		t.Errorf("a missing program: %v", err)
	}
}
