// Package submission holds the rules for running, submitting and rejudging
// code, and for what explains a verdict: counterexamples, diagnoses and growth curves.
package submission

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Service applies the rules. Refusals are *refusal.Error.
type Service struct {
	store   *store.Store
	queue   *queue.Queue
	catalog *catalog.Service
	// These are keyed by user.
	submissions, runs, curves, diagnoses *access.Limiter[int64]
}

// New makes the service, and gives the queue its handlers.
func New(db *store.Store, jobs *queue.Queue, problems *catalog.Service, rateLimit bool) *Service {
	jobs.Handle(worker.Judge, queue.Handler{Prepare: prepareJudgement, Record: recordJudgement})
	jobs.Handle(worker.Rejudge, queue.Handler{Prepare: prepareJudgement, Record: recordRejudge})
	search := queue.Handler{Prepare: prepareCounterexample, Record: recordCounterexample}
	jobs.Handle(worker.Counterexample, search)
	jobs.Handle(worker.GeneratedCounterexample, search)
	jobs.Handle(worker.Growth, queue.Handler{Prepare: prepareGrowth, Record: recordGrowth})
	diagnosis := queue.Handler{Prepare: prepareDiagnosis, Record: recordDiagnosis}
	jobs.Handle(worker.Diagnose, diagnosis)
	jobs.Handle(worker.GeneratedDiagnose, diagnosis)
	limiter := func(burst int, every time.Duration, en, zh string) *access.Limiter[int64] {
		return access.NewLimiter[int64](rateLimit, access.Rate{Burst: burst, Every: every, What: phrase.New(en, zh)})
	}
	return &Service{
		store: db, queue: jobs, catalog: problems,
		submissions: limiter(20, 5*time.Second, "submissions", "提交"),
		runs:        limiter(30, 2*time.Second, "runs", "运行"),
		curves:      limiter(10, time.Minute, "growth curves", "请求增长曲线"),
		// There is room for one of each submission, and for a look at older ones.
		diagnoses: limiter(40, 4*time.Second, "diagnoses", "请求诊断"),
	}
}

// Submit returns once the submission and its job are durable.
func (s *Service) Submit(ctx context.Context, viewer access.Viewer, slug string, solution judge.Solution) (Summary, error) {
	if _, err := s.admit(ctx, viewer, slug, solution, s.catalog.FindToSubmit); err != nil {
		return Summary{}, err
	}
	return s.submit(ctx, viewer, slug, solution, newSeed(), func(tx store.Tx, _ store.Submission) error {
		return RequireNotCompeting(tx.Queries, viewer.ID, slug)
	})
}

// submit calls place in the transaction that adds the submission, which an error undoes.
func (s *Service) submit(ctx context.Context, viewer access.Viewer, slug string, solution judge.Solution, freshSeed int64,
	place func(store.Tx, store.Submission) error,
) (Summary, error) {
	if err := s.submissions.Take(viewer.ID); err != nil {
		return Summary{}, err
	}
	row := store.Submission{UserID: viewer.ID, Problem: slug, Language: solution.Language, Source: solution.Source, FreshSeed: freshSeed}
	err := s.queue.Write(ctx, func(tx store.Tx) error {
		if err := s.queue.Admit(tx, viewer.ID); err != nil {
			return err
		}
		// Taken here, so that times are in the order of ids.
		row.CreatedAt = tx.Now()
		if err := tx.AddSubmission(&row); err != nil {
			return err
		}
		if err := place(tx, row); err != nil {
			return err
		}
		subject := store.Subject{Kind: worker.Judge, Problem: slug, SubmissionID: row.ID}
		return tx.AddJob(store.Job{Subject: subject, Priority: store.PriorityForeground, UserID: viewer.ID})
	})
	if err != nil {
		return Summary{}, err
	}
	return Summary{
		ID: row.ID, UserID: viewer.ID, User: viewer.Name, Problem: slug, Language: row.Language,
		CreatedAt: row.CreatedAt.Time(), Status: Queued,
	}, nil
}

// newSeed cannot be foreseen, is never zero, and fits SQLite's signed integers.
func newSeed() int64 {
	var random [8]byte
	_, _ = rand.Read(random[:]) // it never fails
	return int64(binary.LittleEndian.Uint64(random[:])>>1) | 1
}

// admit checks what runs and submissions have in common.
func (s *Service) admit(ctx context.Context, viewer access.Viewer, slug string, solution judge.Solution,
	find func(context.Context, access.Viewer, string) (catalog.Entry, error),
) (entry catalog.Entry, err error) {
	if err := viewer.RequireUser(); err != nil {
		return entry, err
	}
	if entry, err = find(ctx, viewer, slug); err != nil {
		return entry, err
	}
	return entry, s.check(ctx, entry, solution)
}

func (s *Service) check(ctx context.Context, entry catalog.Entry, solution judge.Solution) error {
	if refused := checkSource(solution.Source); refused != nil {
		return refused.At("source")
	}
	if err := cmp.Or(entry.RequireJudgeable(), s.catalog.RequireIsolation()); err != nil {
		return err
	}
	if err := entry.RequireAllowed(solution.Language); err != nil {
		return err
	}
	return s.catalog.RequireLanguage(ctx, solution.Language)
}

func checkSource(source string) *refusal.Error {
	if len(source) > judge.MaxSourceBytes {
		return refusal.New(refusal.TooLarge, "the source is %d bytes, but the limit is %d KiB", "源代码有 %d 字节，而上限是 %d KiB",
			len(source), judge.MaxSourceBytes>>10)
	}
	if strings.TrimSpace(strings.TrimPrefix(source, "\ufeff")) == "" {
		return refusal.New(refusal.Invalid, "the source is empty", "源代码为空")
	}
	number := 0
	for line := range strings.Lines(source) {
		number++
		if strings.Contains(line, "\x00") {
			return refusal.New(refusal.Invalid, "line %d of the source holds a NUL character; if the file is UTF-16, save it as UTF-8",
				"源代码第 %d 行含有 NUL 字符；如果文件是 UTF-16 编码，请另存为 UTF-8", number)
		}
		if !utf8.ValidString(line) {
			return refusal.New(refusal.Invalid, "line %d of the source is not valid UTF-8; save the file as UTF-8",
				"源代码第 %d 行不是有效的 UTF-8；请将文件另存为 UTF-8", number)
		}
	}
	return nil
}
