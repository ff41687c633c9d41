package worker

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

var doubling = problemtest.Make("double", `signature = "int twice(int n)"
constraints = "0 <= n <= 9"
examples = [{input = "1", output = "2"}]`, problem.Function(problem.Spec{Reference: func(n int) int { return 2 * n }}))

// double has no test but its example.
func double() *problem.Problem {
	p := *doubling.Load()
	p.Plans = nil
	return &p
}

func TestMain(m *testing.M) {
	judgetest.Main(m, builtin.Library{doubling})
}

// wire hands out one task, and passes it and its outcome through JSON, as a remote queue would.
type wire struct {
	t       *testing.T
	task    *Task
	outcome Outcome
	// revoked is closed at the first progress if revoke is set.
	revoked chan struct{}
	revoke  bool
	// guest is lent the worker at the first chance, and finished lists the tokens in the order of their ends.
	guest    *Task
	finished []string
}

func throughJSON[T any](t *testing.T, sent T) (received T) {
	text, err := json.Marshal(sent)
	if err == nil {
		err = json.Unmarshal(text, &received)
	}
	if err != nil || !reflect.DeepEqual(sent, received) {
		t.Errorf("%+v arrived as %+v (%v)", sent, received, err)
	}
	return received
}

func (w *wire) Claim(context.Context) (Claim, error) {
	if w.task == nil {
		return Claim{}, ErrClosed
	}
	claim := throughJSON(w.t, Claim{Token: "token", Task: *w.task})
	w.task = nil
	return claim, nil
}

func (w *wire) Lend(context.Context, string) (Claim, bool) {
	if w.guest == nil {
		return Claim{}, false
	}
	claim := Claim{Token: "guest", Task: *w.guest}
	w.guest = nil
	return claim, true
}

func (w *wire) Revoked(string) <-chan struct{} { return w.revoked }

func (w *wire) Progress(string, judge.Progress) {
	if w.revoke {
		w.revoke = false
		close(w.revoked)
	}
}

func (w *wire) Finish(_ context.Context, token string, outcome Outcome) error {
	w.finished = append(w.finished, token+" "+string(outcome.Run.Verdict))
	w.outcome = throughJSON(w.t, outcome)
	return nil
}

func TestEveryTaskEndsInAnOutcome(t *testing.T) {
	j, p := judgetest.Shared(t, "python"), double()
	w := Worker{Judge: j, Clinic: diagnose.New(j), Logger: slog.Default(), Problem: func(_ context.Context, slug string, _ int64) (*problem.Problem, error) {
		if slug == "panics" {
			panic("the cause")
		}
		if slug != p.Slug {
			return nil, fmt.Errorf("this worker has no problem %q", slug)
		}
		return p, nil
	}}
	python := func(body string) judge.Solution {
		return judge.Solution{Language: "python", Source: "import time\nclass Solution:\n    def twice(self, n):\n        " + body + "\n"}
	}
	plusOne, extra := python("return n + 1"), []judge.Test{{Name: "extra", Origin: judge.FromFreshSeed, Input: "3", Expected: "6"}}
	for _, c := range []struct {
		task   Task
		revoke bool
		want   string
	}{
		{task: Task{Kind: Judge, Solution: plusOne, Seed: math.MaxUint64}, want: `"verdict":"AC"`},
		{task: Task{Kind: Judge, Solution: plusOne, Tests: extra}, want: `"candidate":{"input":"3","expected":"6"}`},
		{task: Task{Kind: Try, Solution: plusOne, Tests: extra, Budget: time.Second}, want: `"verdict":"WA"`},
		{task: Task{Kind: Run, Solution: plusOne, Inputs: []string{"1", "10"}}, want: `{"refusal":{"index":1,`},
		{task: Task{Kind: Answer, Input: "n = 1"}, want: `{"input":"1","expected":"2","same_as":"example-1"}`},
		{task: Task{Kind: Answer, Input: "4", TypedAnswer: "9"}, want: `"reference":"8","typed":"9"`},
		{task: Task{Kind: Judge, Solution: python("time.sleep(60)")}, revoke: true, want: `{"failure":"the task was interrupted",`},
		{task: Task{Kind: "dance"}, want: `{"failure":"this worker knows no task`},
		{task: Task{Kind: Run, Problem: "other"}, want: `{"failure":"this worker has no problem`},
		{task: Task{Kind: Run, Problem: "panics"}, want: `{"failure":"panic: the cause`},
	} {
		if c.task.Problem == "" {
			c.task.Problem = p.Slug
		}
		queue := &wire{t: t, task: &c.task, revoked: make(chan struct{}), revoke: c.revoke}
		err := w.Serve(t.Context(), queue)
		if got, _ := json.Marshal(queue.outcome); err != nil || !strings.Contains(string(got), c.want) {
			t.Errorf("a %s gave %s (%v), want %s", c.task.Kind, got, err, c.want)
		}
	}
}

func TestALongTaskLendsItsWorkerBetweenCases(t *testing.T) {
	j, p := judgetest.Shared(t, "python"), double()
	find := func(context.Context, string, int64) (*problem.Problem, error) { return p, nil }
	w := Worker{Judge: j, Clinic: diagnose.New(j), Logger: slog.Default(), Problem: find}
	run := func(source string, inputs ...string) *Task {
		solution := judge.Solution{Language: "python", Source: source}
		return &Task{Kind: Run, Problem: p.Slug, Solution: solution, Inputs: inputs}
	}
	// Its first input takes a whole turn.
	long := fmt.Sprintf("import time\ndef twice(n):\n    time.sleep(n * %g)\n    return 2 * n\n", turnLength.Seconds())
	queue := &wire{t: t, task: run(long, "1", "0"), guest: run("def twice(n): return 0", "1")}
	if err := w.Serve(t.Context(), queue); err != nil || fmt.Sprint(queue.finished) != "[guest WA token AC]" {
		t.Errorf("finished %v (%v)", queue.finished, err)
	}
}
