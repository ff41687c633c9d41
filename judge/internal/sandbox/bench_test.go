package sandbox

import (
	"os/exec"
	"slices"
	"testing"
	"time"
)

// BenchmarkEmptyProgram compares a fresh box, with all its limits and none of it
// prepared ahead, with bubblewrap, with none. Both take turns within one run.
func BenchmarkEmptyProgram(b *testing.B) {
	host := newHost(b, Options{})
	if _, err := exec.LookPath("bwrap"); err != nil {
		skip(b, "bubblewrap is not installed")
	}
	wrapped := []string{"--unshare-all", "--ro-bind", probePath, "/probe"}
	for _, path := range []string{"/usr/lib", "/usr/lib64", "/lib", "/lib64"} {
		wrapped = append(wrapped, "--ro-bind-try", path, path)
	}
	for name, pause := range map[string]time.Duration{"back-to-back": 0, "after-idling": 300 * time.Millisecond} {
		b.Run(name, func(b *testing.B) {
			var ours, oursDismantled, theirs []time.Duration
			for b.Loop() {
				time.Sleep(pause)
				began := time.Now()
				box := must(host.New(probeSpec()))
				if result := runProbe(b, box, "nothing"); result.Status != 0 {
					b.Fatalf("%+v", result)
				}
				box.Close()
				ours = append(ours, time.Since(began))
				host.Close()
				oursDismantled = append(oursDismantled, time.Since(began))

				time.Sleep(pause)
				began = time.Now()
				if output, err := exec.CommandContext(b.Context(), "bwrap", append(wrapped, "/probe", "nothing")...).CombinedOutput(); err != nil {
					b.Fatalf("%v: %s", err, output)
				}
				theirs = append(theirs, time.Since(began))
			}
			median := func(times []time.Duration) float64 {
				slices.Sort(times)
				return times[len(times)/2].Seconds() * 1000
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(ours), "ms")
			b.ReportMetric(median(theirs), "bwrap-ms")
			b.ReportMetric(median(ours)/median(theirs), "ratio")
			b.ReportMetric(median(oursDismantled)/median(theirs), "ratio-with-dismantling")
		})
	}
}
