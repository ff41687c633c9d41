package submission

import (
	"fmt"
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// keptFreshTests bounds the failed fresh tests that follow one user on one problem.
const keptFreshTests = 20

func prepareJudgement(q store.Queries, job store.Job) (worker.Task, error) {
	sent, err := q.Submission(job.SubmissionID)
	if err != nil {
		return worker.Task{}, err
	}
	if pin, err := q.PinOf(sent.ID); err != nil {
		return worker.Task{}, err
	} else if pin.Revision != 0 && (pin.Holds || job.Options == store.OnContestRevision) {
		return pinnedTask(q, sent, pin.Revision)
	}
	if job.Options == store.OnOwnRevision {
		judged, _, err := q.Summary(sent.ID)
		if err != nil {
			return worker.Task{}, err
		}
		return pinnedTask(q, sent, judged.Revision)
	}
	revision, tests, err := catalog.NewestTests(q, job.Problem)
	if err != nil {
		return worker.Task{}, err
	}
	var failed []store.FreshTest
	// A contest's submission has no seed, and never meets a fresh test.
	if sent.FreshSeed != 0 {
		failed, err = q.FailedFreshTests(sent)
	}
	for _, test := range failed {
		tests = append(tests, judge.Test{
			Name: fmt.Sprintf("fresh-from-%d", test.SubmissionID), Origin: judge.FromFreshSeed, Input: test.Input, Expected: test.Expected,
		})
	}
	task := taskOf(sent, revision, tests)
	task.Seed = uint64(sent.FreshSeed)
	return task, err
}

// taskOf leaves the verdict on a contest's submission, which has no seed, to the plain build.
func taskOf(sent store.Submission, revision int64, tests []judge.Test) worker.Task {
	return worker.Task{Revision: revision, Solution: sent.Solution(), Tests: tests, Checked: sent.FreshSeed != 0}
}

func recordJudgement(tx store.Tx, job store.Job, task worker.Task, outcome worker.Outcome) error {
	before, _, err := tx.Summary(job.SubmissionID)
	if err != nil {
		return err
	}
	if outcome.Failure != "" {
		return tx.AddJudgement(before, task.Revision, judge.Report{Verdict: judge.JudgeError})
	}
	if err := addJudgement(tx, job, before, task.Revision, outcome.Report); err != nil {
		return err
	}
	if before.JudgementID != 0 {
		if err := forgetFindings(tx, before); err != nil {
			return err
		}
	}
	if fresh := outcome.Candidate; fresh != nil {
		if err := tx.AddFailedFreshTest(before, fresh.Input, fresh.Expected, keptFreshTests); err != nil {
			return err
		}
	}
	return followUp(tx, before, outcome)
}

// addJudgement queues a rejudge of practice again if a contest's has taken its turn: a submission has only one job.
func addJudgement(tx store.Tx, job store.Job, before store.Summary, revision int64, report judge.Report) error {
	isPinned := job.Options == store.OnContestRevision || job.Options == store.OnOwnRevision
	if before.ContestID == 0 || job.Priority != store.PriorityRejudge || isPinned {
		return tx.AddJudgement(before, revision, report)
	}
	was, err := tx.PinOf(before.ID)
	if err != nil {
		return err
	}
	if err := tx.AddJudgement(before, revision, report); err != nil {
		return err
	}
	now, err := tx.PinOf(before.ID)
	if err != nil || !was.Holds || now.Holds {
		return err
	}
	_, err = tx.AddRejudges(before.Problem, before.ID)
	return err
}

// followUp queues the search for a counterexample, which also shrinks a failed fresh test before it is proposed.
// After a rejudge nobody is waiting for one, so it is left until it is asked for, or has a test to propose.
// So it is after a contest's submission, and after one that has met a limit.
func followUp(tx store.Tx, before store.Summary, outcome worker.Outcome) error {
	search := store.Job{Subject: subjectOf(worker.Counterexample, before), Priority: store.PriorityCounterexample, UserID: before.UserID}
	switch {
	case !isWrong(outcome.Report.Verdict) || before.ContestID != 0:
		return nil
	case before.JudgementID == 0:
		stakes, err := tx.StakesOf(before.UserID)
		if err != nil {
			return err
		}
		// The author will ask for a generated counterexample instead, which should not wait behind this one.
		hidesTests := func(s store.Stake) bool { return s.Problem == before.Problem && !s.ShowsTests }
		if slices.ContainsFunc(stakes, hidesTests) {
			search.Priority = store.PriorityIdle
		}
		return tx.AddJob(search)
	case outcome.Candidate != nil:
		search.Priority = store.PriorityIdle
		return tx.AddJob(search)
	}
	return nil
}

func subjectOf(kind worker.Kind, row store.Summary) store.Subject {
	return store.Subject{Kind: kind, Problem: row.Problem, SubmissionID: row.ID}
}
