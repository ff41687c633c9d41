package scale

import (
	"log/slog"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

// withoutJudging takes submissions through the real rules, queue and store, to workers that answer at once.
// Its rate is therefore what no number of workers can exceed. Two in five are accepted, and the others get a counterexample.
func withoutJudging(b *testing.B, h history) {
	const slots = 32
	total := int64(scaled(5000))
	db, err := store.Open(b.Context(), h.dir)
	must(b, err)
	defer func() { must(b, db.Close()) }()
	jobs, err := queue.Open(b.Context(), db, slots, slog.Default())
	must(b, err)
	files, err := blob.Open(b.TempDir())
	must(b, err)
	all := problems.All()
	shelf, err := catalog.Open(b.Context(), db, files, jobs, judgetest.New(b), all)
	must(b, err)
	rules, solution := submission.New(db, jobs, shelf, false), quick(b, 1)[0]

	var sent atomic.Int64
	both, ctx := errgroup.WithContext(b.Context())
	began := time.Now()
	for slot := range uint64(slots) {
		both.Go(func() error {
			r := rand.New(rand.NewPCG(slot, 7))
			for sent.Add(1) <= total {
				user := access.Viewer{ID: int64(h.authors[r.IntN(len(h.authors))])}
				if _, err := rules.Submit(ctx, user, all[r.IntN(len(all))].Slug, judge.Solution{Language: solution.language, Source: solution.source}); err != nil {
					return err
				}
				// Each slot does as many tasks as it causes, so none is left waiting.
				for tasks := 1; tasks > 0; tasks-- {
					claim, err := jobs.Claim(ctx)
					if err != nil {
						return err
					}
					var outcome worker.Outcome
					if claim.Task.Kind == worker.Judge {
						if outcome.Report = reportOf(r, judge.Accepted); r.Float64() >= 0.4 {
							outcome.Report, tasks = reportOf(r, judge.WrongAnswer), tasks+1
						}
					}
					if err := jobs.Finish(ctx, claim.Token, outcome); err != nil {
						return err
					}
				}
			}
			return nil
		})
	}
	must(b, both.Wait())
	b.ReportMetric(float64(total)/time.Since(began).Seconds(), "verdicts/s")
	if left, err := db.Read(b.Context()).WaitingJobs(store.JobFilter{}, 1); err != nil || len(left) > 0 {
		b.Errorf("left waiting: %v, %v", left, err)
	}
}
