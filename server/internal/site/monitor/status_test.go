package monitor

import (
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/common/expfmt"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func wantSeries(t *testing.T, registry *prometheus.Registry, want ...string) {
	t.Helper()
	families, err := registry.Gather()
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, family := range families {
		_, _ = expfmt.MetricFamilyToText(&text, family)
	}
	for _, line := range want {
		if !strings.Contains(text.String(), "\n"+line+"\n") {
			t.Errorf("%s is not in:\n%s", line, text.String())
		}
	}
}

func TestOnlyReadyWorkersHaveSlots(t *testing.T) {
	isolated, doing := judge.Isolation{Available: true}, []queue.Activity{{Priority: store.PriorityRejudge}}
	now := queue.Status{
		Fleet:   true,
		Waiting: []queue.Waiting{{Priority: store.PriorityForeground, Jobs: 2, Errands: 3, Oldest: time.Minute}, {Priority: store.PriorityIdle + 1, Jobs: 1}},
		Workers: []queue.Worker{{Slots: 1}, {Slots: 2, Isolation: isolated, Doing: doing}, {Slots: 4, Isolation: isolated, Draining: true, Doing: doing}},
	}
	wantSeries(t, gaugesOf(statusOf(now)), "duipai_worker_slots 2", "duipai_broker_up 1",
		`duipai_workers{state="unisolated"} 1`, `duipai_workers{state="draining"} 1`, `duipai_queue_running{class="rejudge"} 2`,
		`duipai_queue_waiting{class="foreground"} 5`, `duipai_queue_waiting{class="idle"} 1`, `duipai_queue_oldest_wait_seconds{class="foreground"} 60`)
	now.Obstacle = phrase.Verbatim("down")
	wantSeries(t, gaugesOf(statusOf(now)), "duipai_broker_up 0")
}

func TestAFailedAttemptTakesTimeButGivesNoVerdict(t *testing.T) {
	s := New(nil, nil)
	task := queue.Finished{Kind: worker.Judge, Priority: store.PriorityForeground, Failed: true, Waited: time.Second, Took: 2 * time.Second}
	s.ObserveTask(task)
	task.Failed, task.Verdict = false, judge.Accepted
	s.ObserveTask(task)
	wantSeries(t, s.registry, `duipai_task_failures_total{kind="judge"} 1`, `duipai_task_seconds_total{kind="judge"} 4`, "duipai_time_to_verdict_seconds_sum 3")
}
