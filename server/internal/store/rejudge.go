package store

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/worker"
)

// Rejudge is one whose verdicts wait to be applied or discarded. A problem has at most one.
type Rejudge struct {
	Problem string
	// SubmissionID is zero for all of the problem's submissions.
	SubmissionID int64
	Revision     int64
	Author       string
	CreatedAt    Instant
	// Judged of the Total have their outcome, which is JE for Unjudged of them.
	Total, Judged, Unjudged, Changed int64
	// Outdated says that the problem has had a revision since.
	Outdated bool
}

const (
	resultsWithJudgements = ` FROM rejudge_results r JOIN judgements j ON j.submission_id = r.submission_id AND is_current `
	resultDiffers         = ` r.verdict != 'JE' AND (r.verdict != j.verdict OR r.score != j.score) `
)

// Rejudge finds a problem's.
func (q Queries) Rejudge(slug string) (Rejudge, bool, error) {
	return one[Rejudge](q, `SELECT w.*, w.revision < p.revision AS outdated,
			(SELECT count(*) FROM rejudge_results WHERE problem = slug) AS judged,
			(SELECT count(*) FROM rejudge_results WHERE problem = slug AND verdict = 'JE') AS unjudged,
			(SELECT count(*)`+resultsWithJudgements+`WHERE r.problem = slug AND`+resultDiffers+`) AS changed
		FROM rejudges w JOIN problems p ON slug = w.problem WHERE slug = ?`, slug)
}

// StartRejudge queues a problem's judged submissions, or with an id only that one, in place of any earlier rejudge.
// It leaves out those that a contest withholds, which meet the contest's revision alone.
func (tx Tx) StartRejudge(slug string, onlyID int64, author string) error {
	if err := tx.RemoveRejudge(slug); err != nil {
		return err
	}
	where, args := conditions(when(`problem = ?`, slug), when(`submission_id = ?`, onlyID))
	total, err := tx.affect(`INSERT INTO jobs (kind, priority, problem, submission_id)
		SELECT 'rejudge', ?, problem, submission_id FROM judgements WHERE is_current AND NOT withheld AND `+where+` ORDER BY submission_id`,
		append([]any{PriorityRejudge}, args...)...)
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO rejudges (problem, submission_id, revision, total, author, created_at)
		SELECT slug, ?, revision, ?, ?, ? FROM problems WHERE slug = ?`, onlyID, total, author, tx.Now(), slug)
}

// RemoveRejudge drops a rejudge with its results and what is left of its work.
func (tx Tx) RemoveRejudge(slug string) error {
	return tx.execAll([]any{slug}, `DELETE FROM jobs WHERE kind = 'rejudge' AND problem = ?`, `DELETE FROM rejudges WHERE problem = ?`)
}

// AddRejudgeResult keeps an outcome aside.
func (tx Tx) AddRejudgeResult(subject Subject, outcome worker.Outcome) error {
	verdict := outcome.Report.Verdict
	if outcome.Failure != "" {
		verdict = judge.JudgeError
	}
	return tx.exec(`INSERT INTO rejudge_results (problem, submission_id, verdict, score, outcome) VALUES (?, ?, ?, ?, ?)`,
		subject.Problem, subject.SubmissionID, verdict, scoreOf(outcome.Report).Points, asJSON{outcome})
}

// RejudgedSubmissions lists the submissions on which a rejudge has a verdict.
func (q Queries) RejudgedSubmissions(slug string) ([]int64, error) {
	return all[int64](q, `SELECT submission_id FROM rejudge_results WHERE problem = ? AND verdict != 'JE' ORDER BY submission_id`, slug)
}

// RejudgeResult returns the outcome that was kept aside for a submission.
func (q Queries) RejudgeResult(slug string, submissionID int64) (worker.Outcome, error) {
	outcome, _, err := document[worker.Outcome](q, `SELECT outcome FROM rejudge_results WHERE problem = ? AND submission_id = ?`, slug, submissionID)
	return outcome, err
}

// RejudgeChange is a submission whose verdict or score a rejudge would change.
type RejudgeChange struct {
	SubmissionID int64         `json:"submission"`
	User         string        `json:"user"`
	Language     string        `json:"language"`
	Old          judge.Verdict `json:"old_verdict"`
	New          judge.Verdict `json:"new_verdict"`
	OldScore     float64       `json:"old_score"`
	NewScore     float64       `json:"new_score"`
}

// RejudgeChanges lists them, oldest first.
func (q Queries) RejudgeChanges(slug string, limit int) ([]RejudgeChange, error) {
	return all[RejudgeChange](q, `SELECT r.submission_id, name AS user, language,
			j.verdict AS old, r.verdict AS new, j.score AS old_score, r.score AS new_score`+resultsWithJudgements+`
		JOIN submissions s ON s.id = r.submission_id JOIN users ON users.id = s.user_id
		WHERE r.problem = ? AND`+resultDiffers+`ORDER BY r.submission_id LIMIT ?`, slug, limit)
}
