package proposal

import (
	"context"
	"fmt"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const maxListedChanges = 200

// Change is an accepted submission that would fail.
type Change = store.FailedTrial

// Preview tells whose verdicts a proposal would change.
type Preview struct {
	Done     bool     `json:"done" doc:"Until it is, ask again."`
	Total    int64    `json:"total" doc:"The problem's accepted submissions."`
	Tried    int64    `json:"judged"`
	Unjudged int64    `json:"unjudged" doc:"Those on which the judge failed."`
	Changed  int64    `json:"changed"`
	Changes  []Change `json:"changes" doc:"The first 200."`
}

// Preview tries an open proposal on the accepted submissions that have not met it, and changes no verdict.
// It returns when that is Done, or with what is known after wait. Ask again for more.
func (s *Service) Preview(ctx context.Context, viewer access.Viewer, id int64, wait time.Duration) (Preview, error) {
	q := s.store.Read(ctx)
	if _, err := findOpen(q, viewer, id); err != nil {
		return Preview{}, err
	}
	var preview Preview
	// Each submission is a job of its own, so that giving way to a learner loses one trial at most.
	err := s.queue.Await(ctx, queue.OfProposal(id), wait, func() (bool, error) {
		if busy, err := q.HasTrialJobs(id); busy || err != nil {
			return false, err
		}
		var err error
		if preview, err = readPreview(q, viewer, id); preview.Done || err != nil {
			return true, err
		}
		return false, s.startTrials(ctx, viewer, id)
	})
	if preview.Done || err != nil {
		return preview, err
	}
	return readPreview(q, viewer, id)
}

func (s *Service) startTrials(ctx context.Context, viewer access.Viewer, id int64) error {
	if err := s.catalog.RequireIsolation(); err != nil {
		return err
	}
	return s.queue.Write(ctx, func(tx store.Tx) error {
		row, err := findOpen(tx.Queries, viewer, id)
		if err != nil {
			return err
		}
		return tx.AddTrialJobs(row)
	})
}

func readPreview(q store.Queries, viewer access.Viewer, id int64) (Preview, error) {
	row, err := findOpen(q, viewer, id)
	if err != nil {
		return Preview{}, err
	}
	counts, err := q.TrialCounts(row)
	if err != nil {
		return Preview{}, err
	}
	preview := Preview{Tried: counts.Tried, Total: counts.Total, Unjudged: counts.Unjudged, Done: counts.Tried == counts.Total, Changed: counts.Changed}
	failed, err := q.FailedTrials(row, maxListedChanges)
	preview.Changes = append([]Change{}, failed...) // JSON would write nil as null.
	return preview, err
}

func prepareTrial(q store.Queries, job store.Job) (worker.Task, error) {
	row, _, err := q.Proposal(job.ProposalID)
	if err != nil {
		return worker.Task{}, err
	}
	sent, err := q.Submission(job.SubmissionID)
	test := judge.Test{Name: fmt.Sprintf("proposal-%d", row.ID), Origin: judge.FromAdmin, Input: row.Input, Expected: row.Expected}
	return worker.Task{Solution: sent.Solution(), Tests: []judge.Test{test}}, err
}

func recordTrial(tx store.Tx, job store.Job, _ worker.Task, outcome worker.Outcome) error {
	verdict := outcome.Report.Verdict
	if outcome.Failure != "" {
		verdict = judge.JudgeError
	}
	return tx.AddTrial(job.ProposalID, job.SubmissionID, verdict)
}
