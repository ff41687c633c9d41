// Package health keeps each problem's latest health report for those who manage it.
// It is made of the problem's draft.
package health

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/verify"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// withMutations is the Options of a job that also judges mutations.
const withMutations = "mutate"

// Service applies the rules, for admins and, on their own problems, teachers. Refusals are *refusal.Error.
type Service struct {
	store   *store.Store
	queue   *queue.Queue
	catalog *catalog.Service
}

// New makes the service, and gives the queue its handler.
func New(db *store.Store, jobs *queue.Queue, problems *catalog.Service) *Service {
	jobs.Handle(worker.Health, queue.Handler{Prepare: prepare, Record: record})
	return &Service{store: db, queue: jobs, catalog: problems}
}

// Health is what is known of one problem.
type Health struct {
	Problem string
	// Checking says that a new report is queued or being made.
	Checking bool
	// Report is the latest, or nil when none has been made or the last try failed.
	Report *verify.Report
	// Failure says why the last try gave no report.
	Failure   phrase.Text
	CheckedAt time.Time
	// Outdated says that the tests, or the draft, have changed since.
	Outdated bool
}

// Check queues a new report. With mutate it also judges small mutations of accepted solutions, which takes minutes.
func (s *Service) Check(ctx context.Context, viewer access.Viewer, slug string, mutate bool) error {
	if _, err := s.catalog.FindManaged(ctx, viewer, slug); err != nil {
		return err
	}
	if err := s.catalog.RequireIsolation(); err != nil {
		return err
	}
	job := store.Job{Subject: store.Subject{Kind: worker.Health, Problem: slug}, Priority: store.PriorityHealth}
	if mutate {
		job.Options = withMutations
	}
	return s.queue.Write(ctx, func(tx store.Tx) error {
		// A report on its way answers this request too, unless it lacks the mutations.
		queued, found, err := tx.Job(job.Subject)
		if found && mutate && queued.Options != withMutations {
			err = tx.RemoveJob(job.Subject)
		}
		if err != nil {
			return err
		}
		return tx.AddJob(job)
	})
}

// Get returns a problem's health as soon as it is not Checking, or as it stands after wait.
func (s *Service) Get(ctx context.Context, viewer access.Viewer, slug string, wait time.Duration) (health Health, err error) {
	entry, err := s.catalog.FindDraft(ctx, viewer, slug)
	if err != nil {
		return Health{}, err
	}
	err = s.queue.Await(ctx, queue.OfProblem(slug), wait, func() (bool, error) {
		health, err = s.read(ctx, &entry)
		return !health.Checking, err
	})
	return health, err
}

// Of returns, by slug, the health of those of the entries that their viewer manages.
func (s *Service) Of(ctx context.Context, entries []*catalog.Entry) (map[string]Health, error) {
	healths := make(map[string]Health, len(entries))
	for _, entry := range entries {
		if !entry.Managed {
			continue
		}
		health, err := s.read(ctx, entry)
		if err != nil {
			return nil, err
		}
		healths[entry.Slug] = health
	}
	return healths, nil
}

func (s *Service) read(ctx context.Context, entry *catalog.Entry) (Health, error) {
	row, err := s.store.Read(ctx).Health(entry.Slug)
	if row.Report != nil && !row.Outdated && (entry.Draft || !entry.Unpublished) {
		row.Report = new(row.Report.WithSubtaskFaults(entry.Problem))
	}
	return Health{
		Problem: entry.Slug, Checking: row.Checking, Report: row.Report,
		Failure:   phrase.Text{En: row.Failure, Zh: row.FailureZh},
		CheckedAt: row.CreatedAt.Time(), Outdated: row.Outdated,
	}, err
}

func prepare(q store.Queries, job store.Job) (worker.Task, error) {
	draft, _, err := q.Draft(job.Problem)
	if err != nil {
		return worker.Task{}, err
	}
	task := worker.Task{Mutate: job.Options == withMutations, DraftVersion: draft.Version}
	if draft.Version == draft.PublishedVersion {
		task.Revision, task.Tests, err = catalog.NewestTests(q, job.Problem)
		return task, err
	}
	task.Draft = &draft.Content.Package
	task.Revision, task.Tests, err = catalog.TestsForDraft(q, task.Draft)
	return task, err
}

func record(tx store.Tx, job store.Job, task worker.Task, outcome worker.Outcome) error {
	if outcome.Failure != "" {
		return tx.SetHealth(job.Problem, task.Revision, task.DraftVersion, nil, outcome.FailureText())
	}
	return tx.SetHealth(job.Problem, task.Revision, task.DraftVersion, &outcome.Health, phrase.Text{})
}
