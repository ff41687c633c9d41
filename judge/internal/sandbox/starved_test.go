//go:build thorough

package sandbox

import (
	"os/exec"
	"runtime"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// crowd confines the calling thread, and so the boxes that it makes, to one processor, which it keeps busy.
func crowd(t *testing.T) {
	var allowed, one unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		t.Fatal(err)
	}
	for cpu := 0; one.Count() == 0; cpu++ {
		if allowed.IsSet(cpu) {
			one.Set(cpu)
		}
	}
	runtime.LockOSThread() // The thread ends with the test.
	if err := unix.SchedSetaffinity(0, &one); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		rival := exec.CommandContext(t.Context(), probePath, "spin", "60000")
		if err := rival.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = rival.Wait() })
	}
}

func TestThoroughAStarvedBoxIsNotAsleep(t *testing.T) {
	for _, action := range []string{"spin", "spin-in-thread"} {
		t.Run(action, func(t *testing.T) {
			host := newHost(t, Options{Nice: 12})
			crowd(t)
			box := must(host.New(probeSpec()))
			defer box.Close()
			watch := Watch{CPU: time.Minute, Sleep: 100 * time.Millisecond}
			result := must(box.Run(t.Context(), Command{Args: []string{"/probe", action, "30"}}, watch))
			if result.End != Exited || result.Status != 0 {
				t.Errorf("it ended with %+v", result)
			}
		})
	}
}
