package misconception

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

const (
	// atOnce is how many tasks of one map wait in line. Each gives way to any other work.
	atOnce = 4
	// maxTextBytes is where a stored answer or message is cut.
	maxTextBytes = 2 << 10
	// searchPatience is how long a search is awaited before making sure that it is still queued.
	searchPatience = time.Minute
)

// order asks for a map to be completed. Service.mu guards started and err.
type order struct {
	store.PoolKey
	submissionIDs []int64
	noReference   bool

	started bool
	// err is kept for the next look, which would otherwise start the same work again and again.
	err error
}

func topicOf(assignmentID int64, slug string) queue.Topic {
	return queue.Topic(fmt.Sprintf("misconceptions %d %s", assignmentID, slug))
}

// place hands an order to Serve, unless the map is being worked on.
func (s *Service) place(o order) error {
	if !s.queue.HasWorkers() {
		return refusal.New(refusal.Unavailable, "this site has no workers to run the submissions", "本站没有评测进程，无法运行这些提交")
	}
	if err := s.catalog.RequireIsolation(); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if earlier := s.orders[o.PoolKey]; earlier != nil {
		if earlier.err != nil {
			delete(s.orders, o.PoolKey)
		}
		return earlier.err
	}
	s.orders[o.PoolKey] = &o
	select {
	case s.bell <- struct{}{}:
	default:
	}
	return nil
}

// Serve completes the maps that are looked at, until ctx ends.
func (s *Service) Serve(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	for {
		select {
		case <-s.bell:
		case <-ctx.Done():
			return
		}
		s.mu.Lock()
		for _, o := range s.orders {
			if !o.started {
				o.started = true
				running.Go(func() { s.settle(o, s.complete(ctx, o)) })
			}
		}
		s.mu.Unlock()
	}
}

func (s *Service) settle(o *order, err error) {
	defer s.queue.Announce(topicOf(o.AssignmentID, o.Problem))
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err == nil:
		delete(s.orders, o.PoolKey)
	case errors.Is(err, context.Canceled):
		o.err = queue.ShuttingDown()
	default:
		o.err = fmt.Errorf("making the misconception map of %s: %w", o.Problem, err)
	}
}

// state is what is stored of a map.
type state struct {
	// subjects are those of judged that have WA or RE, and limited those that have met a limit.
	judged, subjects, limited []subject
	pool                      []judge.Test
}

// next also counts the submissions that its stage is about. Those that have met a limit come last, as they are slow to
// run, and are only told apart by whether a loop never ends.
func (now state) next() (next step, total int) {
	next = nextStep(now.subjects, now.pool)
	if !next.isLast() {
		return next, len(now.subjects)
	}
	next.search = slices.DeleteFunc(slices.Clone(now.limited), func(s subject) bool { return s.Survey != nil })
	return next, len(now.limited)
}

func (s subject) isWrong() bool {
	return s.Verdict == judge.WrongAnswer || s.Verdict == judge.RuntimeError
}

func load(q store.Queries, key store.PoolKey, submissionIDs []int64) (now state, err error) {
	if now.pool, err = q.Pool(key); err != nil {
		return now, err
	}
	rows, err := store.Surveys[survey](q, submissionIDs, key.Revision)
	for _, row := range rows {
		s := subject(row)
		if s.Survey != nil && !s.Survey.Named {
			s.Survey = nil
		}
		now.judged = append(now.judged, s)
		switch {
		case s.isWrong():
			now.subjects = append(now.subjects, s)
		case submission.HasCounterexample(s.Verdict):
			now.limited = append(now.limited, s)
		}
	}
	return now, err
}

func (s *Service) complete(ctx context.Context, o *order) error {
	for {
		q := s.store.Read(ctx)
		// After a change of tests, the work would undo that for the new revision.
		if row, err := q.Problem(0, o.Problem); err != nil || row.Revision != o.Revision {
			return err
		}
		now, err := load(q, o.PoolKey, o.submissionIDs)
		next, _ := now.next()
		if err != nil || next.isLast() {
			return err
		}
		if err := s.take(ctx, o, next); err != nil {
			return err
		}
	}
}

func (s *Service) take(ctx context.Context, o *order, next step) error {
	if len(next.pool) > 0 {
		return s.store.WriteRelaxed(ctx, func(tx store.Tx) error { return tx.SetPool(o.PoolKey, next.pool) })
	}
	tasks, ctx := errgroup.WithContext(ctx)
	tasks.SetLimit(atOnce)
	for _, sought := range next.search {
		tasks.Go(func() error { return s.search(ctx, o, sought) })
	}
	for _, r := range next.runs {
		tasks.Go(func() error { return s.run(ctx, o, r) })
	}
	return tasks.Wait()
}

// search takes the counterexample that the student was shown, and has one looked for if that never was.
// Failing that, the test that the submission failed may be small.
func (s *Service) search(ctx context.Context, o *order, sought subject) error {
	job := store.Job{Subject: store.Subject{Kind: worker.Counterexample, Problem: o.Problem, SubmissionID: sought.SubmissionID}, Priority: store.PriorityIdle}
	var found *judge.Case
	ready := o.noReference
	check := func(q store.Queries) (_ bool, err error) {
		found, ready, err = store.Finding[judge.Case](q, sought.SubmissionID, worker.Counterexample)
		return ready, err
	}
	for !ready {
		err := s.queue.Await(ctx, queue.OfSubmission(sought.SubmissionID), searchPatience, func() (bool, error) {
			if ready, err := check(s.store.Read(ctx)); ready || err != nil {
				return ready, err
			}
			err := s.queue.Write(ctx, func(tx store.Tx) error {
				if ready, err := check(tx.Queries); ready || err != nil {
					return err
				}
				return tx.AddJob(job)
			})
			return ready, err
		})
		if err != nil {
			return err
		}
	}
	// With no reference the answer comes from the judgement, and may have changed since.
	if found == nil && (!o.noReference || sought.Revision == o.Revision) {
		report, err := s.store.Read(ctx).Report(sought.JudgementID)
		if err != nil {
			return err
		}
		found = report.Failure
	}
	made := survey{Named: true, Cause: causeOf(found)}
	if !sought.isWrong() {
		return s.record(ctx, o, sought, func(stored *survey) { *stored = made })
	}
	if found != nil && len(found.Input) <= maxInputBytes && !found.Statistical && (!o.noReference || len(found.Expected) <= maxTextBytes) {
		made.Own = &judge.Test{Origin: judge.FromAdmin, Input: found.Input}
		if o.noReference {
			made.Own.Expected = found.Expected
		}
	}
	var err error
	made.Known, err = s.recognise(ctx, o, sought)
	if err != nil {
		return err
	}
	return s.record(ctx, o, sought, func(stored *survey) { *stored = made })
}

// recognise returns the filed mistake that a submission makes, or nil. If the judge fails, it goes without a name.
func (s *Service) recognise(ctx context.Context, o *order, sought subject) (*finding.Finding, error) {
	sent, err := s.store.Read(ctx).Submission(sought.SubmissionID)
	if err != nil {
		return nil, err
	}
	task := worker.Task{Kind: worker.Recognise, Problem: o.Problem, Revision: o.Revision, Solution: sent.Solution()}
	outcome, err := s.doWhenIdle(ctx, sent.ID, task)
	return outcome.Known, err
}

// doWhenIdle starts a task again as often as other work interrupts it.
func (s *Service) doWhenIdle(ctx context.Context, submissionID int64, task worker.Task) (worker.Outcome, error) {
	for {
		outcome, err := s.queue.DoIfIdle(ctx, submissionID, task)
		switch {
		case errors.Is(err, queue.ErrInterrupted) && ctx.Err() == nil:
		case err != nil:
			return worker.Outcome{}, errors.Join(err, ctx.Err())
		case !outcome.HostFault.IsZero():
			return worker.Outcome{}, errors.New(outcome.Failure)
		default:
			return outcome, nil
		}
	}
}

func (s *Service) record(ctx context.Context, o *order, about subject, change func(*survey)) error {
	return s.store.WriteRelaxed(ctx, func(tx store.Tx) error { return store.ChangeSurvey(tx, about.JudgementID, o.Revision, change) })
}

// run stores the results of all the cases together.
func (s *Service) run(ctx context.Context, o *order, r run) error {
	sent, err := s.store.Read(ctx).Submission(r.SubmissionID)
	if err != nil {
		return err
	}
	results := map[string]result{}
	for cases := r.cases; len(cases) > 0; {
		batch := cases[:min(len(cases), judge.MaxRunInputs)]
		outcome, err := s.doWhenIdle(ctx, sent.ID, o.task(sent.Solution(), batch))
		if err != nil {
			return err
		}
		maps.Copy(results, resultsOf(outcome, batch))
		cases = slices.DeleteFunc(cases, func(c judge.Test) bool { _, done := results[c.Input]; return done })
	}
	return s.record(ctx, o, r.subject, func(stored *survey) {
		maps.Copy(results, stored.Results)
		stored.Results = results
	})
}

// task has the reference answer anew. With no reference it must bring the answers, and then stops at the first failure.
func (o *order) task(solution judge.Solution, cases []judge.Test) worker.Task {
	task := worker.Task{Kind: worker.Run, Problem: o.Problem, Revision: o.Revision, Solution: solution, Checked: true}
	if o.noReference {
		task.Kind, task.Tests = worker.Try, slices.Clone(cases)
		return task
	}
	for _, c := range cases {
		task.Inputs = append(task.Inputs, c.Input)
	}
	return task
}

// resultsOf always settles at least one of the cases.
func resultsOf(outcome worker.Outcome, cases []judge.Test) map[string]result {
	if refused := outcome.Refusal; refused != nil && refused.Index < len(cases) {
		return map[string]result{cases[refused.Index].Input: {}}
	}
	ran := outcome.Run.Cases
	for range outcome.Report.TestsPassed {
		ran = append(ran, judge.Case{Verdict: judge.Accepted})
	}
	if failure := outcome.Report.Failure; failure != nil {
		ran = append(ran, *failure)
	}
	if len(ran) == 0 {
		ran = slices.Repeat([]judge.Case{{Verdict: judge.JudgeError}}, len(cases))
	}
	results := map[string]result{}
	for i, c := range ran[:min(len(ran), len(cases))] {
		r := result{Verdict: c.Verdict}
		if r.failure() != "" {
			r.Expected, r.Actual, r.Message = cut(c.Expected), cut(c.Actual), phrase.Text{En: cut(c.Message.En), Zh: cut(c.Message.Zh)}
			r.Cause = causeOf(&c)
		}
		results[cases[i].Input] = r
	}
	return results
}

func cut(text string) string {
	if len(text) <= maxTextBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxTextBytes], "") + "…"
}
