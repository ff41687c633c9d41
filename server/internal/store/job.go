package store

import (
	"cmp"
	"slices"

	"github.com/duipai-oj/duipai/judge/worker"
)

// Priority orders jobs: the lowest goes first. The numbers are stored.
type Priority int

// The priorities.
const (
	PriorityForeground     Priority = 10 // new submissions, runs and typed tests
	PriorityCounterexample Priority = 20
	PriorityGrowth         Priority = 30
	PriorityDiagnosis      Priority = 35
	PriorityRejudge        Priority = 40
	PriorityPreview        Priority = 50
	PriorityHealth         Priority = 60
	PriorityIdle           Priority = 70 // what nobody is waiting for
)

// Subject is what a job does, and to what. No two jobs have the same.
type Subject struct {
	Kind         worker.Kind
	Problem      string
	SubmissionID int64
	ProposalID   int64
}

// Job is work that must survive a restart.
type Job struct {
	ID int64
	Subject
	Priority Priority
	// UserID is whose turn it takes; zero for the site's own work.
	UserID int64
	// Options means something to the kind's handler alone.
	Options    string
	ClaimToken string
	Attempts   int
	Crashes    int
	// Turn and QueuedAt are set by the store.
	Turn     int64
	QueuedAt Instant
}

// AddJob queues a job behind its user's others, but no earlier than the turn now being served.
// That is a claimed job's if there is one, since the first in line may be waiting for a worker that can take it.
// If the subject is queued already, that job stays, with the more urgent of the two priorities.
func (tx Tx) AddJob(job Job) error {
	_, err := tx.execDirect(`INSERT INTO jobs (kind, problem, submission_id, proposal_id, priority, user_id, options, queued_at, turn)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, max(
			coalesce((SELECT max(turn) + 1 FROM jobs WHERE priority = +?5 AND user_id = +?6), 0),
			coalesce((SELECT min(turn) FROM jobs INDEXED BY jobs_in_hand WHERE priority = +?5 AND claim_token != ''),
				(SELECT min(turn) FROM jobs WHERE priority = +?5), 0)))
		ON CONFLICT DO UPDATE SET priority = excluded.priority, turn = excluded.turn WHERE excluded.priority < priority`,
		string(job.Kind), job.Problem, job.SubmissionID, job.ProposalID, int64(job.Priority), job.UserID, job.Options, int64(Now()))
	return err
}

// OnOwnRevision is the Options of a rejudge that only scores anew: the submission meets the tests that it met before.
const OnOwnRevision = "own"

// AddRejudges queues a problem's submissions, or with an id only that one. One that is being
// judged loses its claim, since it may have started on older tests; a new one keeps its place.
func (tx Tx) AddRejudges(slug string, onlyID int64) (int64, error) {
	where, args := conditions(when(`problem = ?`, slug), when(`id = ?`, onlyID))
	return tx.affect(`INSERT INTO jobs (kind, priority, problem, submission_id)
		SELECT 'judge', ?, problem, id FROM submissions WHERE `+where+` ORDER BY id
		ON CONFLICT DO UPDATE SET claim_token = '', attempts = 0, options = ''`,
		append([]any{PriorityRejudge}, args...)...)
}

// Job finds the job that has a subject.
func (q Queries) Job(subject Subject) (Job, bool, error) {
	return one[Job](q, `SELECT * FROM jobs WHERE submission_id = ? AND kind = ? AND proposal_id = ? AND problem = ?`,
		subject.SubmissionID, subject.Kind, subject.ProposalID, subject.Problem)
}

// RemoveJob drops the job that has a subject. If it is being done, its outcome will be ignored.
func (tx Tx) RemoveJob(subject Subject) error {
	return tx.exec(`DELETE FROM jobs WHERE submission_id = ? AND kind = ? AND proposal_id = ? AND problem = ?`,
		subject.SubmissionID, subject.Kind, subject.ProposalID, subject.Problem)
}

// JobFilter narrows a search for waiting jobs. The zero one admits all.
type JobFilter struct {
	ExceptUsers []int64
	LeastUrgent Priority
}

// Admits applies the filter to a job that is not stored.
func (f JobFilter) Admits(job Job) bool {
	return job.Priority <= cmp.Or(f.LeastUrgent, PriorityIdle) && !slices.Contains(f.ExceptUsers, job.UserID)
}

func (f JobFilter) waiting() (where string, args []any) {
	where, args = `claim_token = '' AND retry_at <= ?`, []any{Now()}
	if f.LeastUrgent != 0 {
		where += ` AND priority <= ?`
		args = append(args, f.LeastUrgent)
	}
	if len(f.ExceptUsers) > 0 {
		where += ` AND user_id NOT IN (SELECT value FROM json_each(?))`
		args = append(args, asJSON{f.ExceptUsers})
	}
	return where, args
}

// WaitingJobs returns the jobs that are next in line. Left to itself, SQLite would sort the
// whole queue.
func (q Queries) WaitingJobs(among JobFilter, limit int) ([]Job, error) {
	where, args := among.waiting()
	return all[Job](q, `SELECT * FROM jobs INDEXED BY jobs_in_order WHERE `+where+` ORDER BY priority, turn, id LIMIT ?`,
		append(args, limit)...)
}

// WaitingJobsWithin is WaitingJobs less those whose submission is in none of the languages, and those of some problems.
func (q Queries) WaitingJobsWithin(among JobFilter, languages, exceptProblems []string, limit int) ([]Job, error) {
	where, args := among.waiting()
	return all[Job](q, `SELECT * FROM jobs INDEXED BY jobs_in_order
		WHERE `+where+` AND problem NOT IN (SELECT value FROM json_each(?) WHERE type = 'text')
			AND (submission_id = 0 OR (SELECT language FROM submissions s WHERE s.id = submission_id) IN (SELECT value FROM json_each(?)))
		ORDER BY priority, turn, id LIMIT ?`, append(args, asJSON{exceptProblems}, asJSON{languages}, limit)...)
}

// Unclaimed is the jobs of one priority that nobody has claimed.
type Unclaimed struct {
	Priority Priority
	Jobs     int
	Oldest   Instant
}

// UnclaimedJobs reads indexes alone, and one row for each priority.
func (q Queries) UnclaimedJobs() ([]Unclaimed, error) {
	return all[Unclaimed](q, `SELECT priority, waiting AS jobs, (SELECT queued_at FROM jobs WHERE id = earliest) AS oldest FROM
		(SELECT priority, count(*) AS waiting, min(id) AS earliest FROM jobs INDEXED BY jobs_in_order
			WHERE id NOT IN (SELECT id FROM jobs INDEXED BY jobs_in_hand WHERE claim_token != '') GROUP BY priority)`)
}

// ForegroundJobs counts, for each user, the submissions that await their first verdict.
func (q Queries) ForegroundJobs() (map[int64]int, error) {
	return mapOf[int64, int](q, `SELECT json_group_object(CAST(user_id AS TEXT), waiting) FROM
		(SELECT user_id, count(*) AS waiting FROM jobs INDEXED BY jobs_by_user WHERE priority = ? GROUP BY user_id)`,
		PriorityForeground)
}

// ClaimJob gives a job to the holder of a token, if nobody has it.
func (tx Tx) ClaimJob(id int64, token string) (Job, bool, error) {
	return one[Job](tx.Queries, `UPDATE jobs SET claim_token = ? WHERE id = ? AND claim_token = '' RETURNING *`,
		token, id)
}

// FinishJob removes a job, and reports whether the claim still held.
func (tx Tx) FinishJob(job Job) (held bool, err error) {
	removed, err := tx.affect(`DELETE FROM jobs WHERE id = ? AND claim_token = ?`, job.ID, job.ClaimToken)
	return removed > 0, err
}

// ReleaseJob puts a job back in its place with job.Attempts, if the claim still holds.
func (tx Tx) ReleaseJob(job Job, retryAt Instant) error {
	return tx.exec(`UPDATE jobs SET claim_token = '', attempts = ?, retry_at = ? WHERE id = ? AND claim_token = ?`,
		job.Attempts, retryAt, job.ID, job.ClaimToken)
}

// RecoverJobs frees at once the jobs that a dead server had claimed or put off.
func (tx Tx) RecoverJobs() error {
	return tx.exec(`UPDATE jobs SET crashes = crashes + (claim_token != ''), claim_token = '', retry_at = 0
		WHERE claim_token != '' OR retry_at != 0`)
}
