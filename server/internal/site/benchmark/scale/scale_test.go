package scale

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/store"
)

var (
	percent = flag.Int("percent", 100, "shrink the database and the load to this share, for a quick look")
	rounds  = flag.Int("rounds", 1, "how many times to judge 2,000 more at the end, to tell growth of memory from its ups and downs")
)

func scaled(n int) int { return max(1, n**percent/100) }

func TestMain(m *testing.M) {
	judgetest.Main(m, problems.All())
}

func reportRatio(b *testing.B, unit string, ours, baseline float64) {
	b.ReportMetric(ours, unit)
	b.ReportMetric(baseline, "baseline-"+unit)
	b.ReportMetric(ours/baseline, "ratio")
}

// step runs once, provided that -benchtime is 1x.
func step(b *testing.B, name string, measure func(*testing.B)) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			measure(b)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(b.Elapsed().Seconds(), "s")
	})
}

// BenchmarkScale's steps share one server, so that its memory at the end is that after all of them.
func BenchmarkScale(b *testing.B) {
	if flag.Lookup("test.benchtime").Value.String() != "1x" {
		b.Fatal("each step changes the site, and can run only once; add -benchtime 1x")
	}
	// The servers then find every toolchain's cache ready.
	judgetest.New(b).Warm(b.Context())
	binary := build(b)
	full := fill(b, size{users: scaled(50_000), submissions: scaled(1_000_000), toRejudge: scaled(1000)})
	tenth := fill(b, size{users: scaled(5000), submissions: scaled(100_000), toRejudge: scaled(100)})
	syscall.Sync() // or the disk would still be busy with them
	small, large := start(b, binary, tenth), start(b, binary, full)

	step(b, "database", func(b *testing.B) {
		file, err := os.Stat(filepath.Join(full.dir, store.FileName))
		must(b, err)
		b.ReportMetric(float64(file.Size())/(1<<20), "MiB")
	})
	step(b, "memory-at-start", func(b *testing.B) { reportIdleMemory(b, large) })
	for _, p := range pages() {
		step(b, "size-"+p.name, func(b *testing.B) { compareSizes(b, small, large, p) })
	}
	small.stop()
	step(b, "saturated", func(b *testing.B) { saturate(b, large) })
	step(b, "busy", func(b *testing.B) { browseWhileBusy(b, large) })
	step(b, "memory-after-busy", func(b *testing.B) { reportIdleMemory(b, large) })
	step(b, "burst", func(b *testing.B) { burst(b, large) })
	step(b, "memory-after-burst", func(b *testing.B) { reportIdleMemory(b, large) })
	for range *rounds {
		step(b, "more", func(b *testing.B) {
			// Every problem is met again, so that the caches end as full as they were before.
			wrong := slices.DeleteFunc(catalogue(b), func(a attempt) bool { return a.verdict == judge.Accepted })
			attempts := slices.Concat(quick(b, scaled(2000)-len(wrong)), wrong)
			large.settle(b, large.submitAll(b, 10, attempts))
		})
		step(b, "memory-after-more", func(b *testing.B) { reportIdleMemory(b, large) })
	}
	large.stop()
	step(b, "without-judging", func(b *testing.B) { withoutJudging(b, full) })
}

// The filling goes past the store, so a migration could break it unseen.
func TestAFilledSiteShowsItsHistory(t *testing.T) {
	h := fill(t, size{users: 5, submissions: 200, toRejudge: 4})
	running := sitetest.Start(t, func(c *server.Config) { c.DataDir, c.Problems, c.Workers = h.dir, problems.All(), 0 })
	s := newSite(h, running.URL)
	defer s.client.CloseIdleConnections()
	r := rand.New(rand.NewPCG(1, 1))
	for _, p := range pages() {
		var html strings.Builder
		user, path := p.visit(r, h)
		if must(t, s.open(user, path, &html)); !strings.Contains(html.String(), nameOf(user)) {
			t.Errorf("%s does not know %s", path, nameOf(user))
		}
	}
	var board struct{ Items []struct{ Solved int } }
	if must(t, s.call(adminID, "GET /leaderboard", nil, &board)); len(board.Items) == 0 || board.Items[0].Solved == 0 {
		t.Errorf("the leaderboard is %+v", board)
	}
	must(t, s.call(adminID, "POST /problems/"+rejudged+"/rejudge", nil, nil))
	s.submitAll(t, 2, quick(t, 3))
	if waiting, _, err := s.backlog(); waiting != 7 || s.metric(t, "duipai_queue_waiting") != 7 {
		t.Errorf("%d jobs wait (%v), want 4 rejudges and 3 submissions", waiting, err)
	}
}
