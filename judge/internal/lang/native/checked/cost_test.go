package checked_test

import (
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

// cpuTime is that of this process and of the sandboxes that have ended.
func cpuTime(b *testing.B) (total time.Duration) {
	time.Sleep(100 * time.Millisecond) // A sandbox is reaped after it is closed.
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		if err := syscall.Getrusage(who, &usage); err != nil {
			b.Fatal(err)
		}
		total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return total
}

// BenchmarkChecks gives the CPU time of a plain verdict, and what the checked build adds to it on another core.
func BenchmarkChecks(b *testing.B) {
	j := judgetest.New(b)
	for _, p := range problems.All().Loaded() {
		if !slices.Contains([]string{"two-sum", "network-delay-time", "a-plus-b", "coin-change", "lru-cache"}, p.Slug) {
			continue
		}
		for _, filed := range p.Filed {
			solution := judge.SolutionOf(filed)
			if j.HasChecks(solution.Language) && filed.Folder == problem.FiledAccepted {
				b.Run(p.Slug+"/"+filed.Name, func(b *testing.B) { measureChecks(b, j, p, solution) })
			}
		}
	}
}

func measureChecks(b *testing.B, j *judge.Judge, p *problem.Problem, solution judge.Solution) {
	cost := func(checked bool) time.Duration {
		s := judge.Submission{Solution: solution, Checked: checked, FreshSeed: 1}
		s.Source += fmt.Sprintf("\n// %d\n", time.Now().UnixNano()) // No compiled program may be used again.
		before := cpuTime(b)
		workshop.Must(j.Submit(b.Context(), p, s, nil))
		return cpuTime(b) - before
	}
	cost(true)
	var plain, both time.Duration
	for b.Loop() {
		plain += cost(false)
		both += cost(true)
	}
	b.ReportMetric(float64(plain.Milliseconds())/float64(b.N), "plain-ms")
	b.ReportMetric(float64((both-plain).Milliseconds())/float64(b.N), "checked-ms")
	b.ReportMetric(0, "ns/op")
}
