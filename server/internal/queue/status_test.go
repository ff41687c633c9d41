package queue

import (
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func TestStatusTellsWhatWaitsAndWhoDoesWhat(t *testing.T) {
	b := newBench(t, 2)
	b.DescribeLocal(func() Worker { return Worker{Name: "here"} })
	var told []Finished
	b.Observe(func(finished Finished) { told = append(told, finished) })
	start := time.Now().Add(-time.Millisecond)
	b.add(store.PriorityForeground, "a1", "a2", "a3")
	b.add(store.PriorityRejudge, "r1")
	token := b.claim("a1")
	b.errand(t.Context(), "b1")

	status, err := b.Status(t.Context())
	must(t, err)
	if w := status.Waiting; len(w) != 2 || w[0].Jobs != 2 || w[0].Errands != 1 || w[1].Jobs != 1 || w[0].Oldest <= 0 || w[0].Oldest > time.Since(start) {
		t.Errorf("waiting: %+v", w)
	}
	if w := status.Workers; len(w) != 1 || w[0].Name != "here" || w[0].Slots != 2 || len(w[0].Doing) != 1 || w[0].Doing[0].Kind != worker.Judge {
		t.Errorf("workers: %+v", w)
	}

	must(t, b.Finish(t.Context(), token, worker.Outcome{Report: judge.Report{Verdict: judge.Accepted}}))
	b.Return(b.claim("b1"))
	b.finish(b.claim("a2"), "broken")
	if len(told) != 2 || told[0].Verdict != judge.Accepted || told[0].Failed || !told[1].Failed || told[0].Waited+told[0].Took > time.Since(start) {
		t.Errorf("told of %+v", told)
	}
}
