package store

import "github.com/duipai-oj/duipai/judge"

// PoolKey names the pool of small cases for one problem of an assignment.
type PoolKey struct {
	AssignmentID int64
	Problem      string
	Revision     int64
}

// Pool is empty if it was stored for another revision.
func (q Queries) Pool(key PoolKey) ([]judge.Test, error) {
	pool, _, err := document[[]judge.Test](q, `SELECT cases FROM misconception_pools WHERE assignment_id = ? AND problem = ? AND revision = ?`,
		key.AssignmentID, key.Problem, key.Revision)
	return pool, err
}

// SetPool replaces a pool.
func (tx Tx) SetPool(key PoolKey, pool []judge.Test) error {
	return tx.exec(`INSERT OR REPLACE INTO misconception_pools (assignment_id, problem, revision, cases) VALUES (?, ?, ?, ?)`,
		key.AssignmentID, key.Problem, key.Revision, asJSON{pool})
}

// Surveyed is a submission's current judgement with what is known of it on small cases.
type Surveyed[T any] struct {
	SubmissionID, JudgementID int64
	// Revision is the judgement's.
	Revision int64
	Verdict  judge.Verdict
	// Survey is nil if there is none for this judgement and the revision that was asked for.
	Survey *T `gorm:"serializer:json"`
}

// Surveys lists, oldest first, those of the submissions that have a judgement which is not withheld.
func Surveys[T any](q Queries, submissionIDs []int64, revision int64) ([]Surveyed[T], error) {
	return all[Surveyed[T]](q, `SELECT submission_id, j.id AS judgement_id, j.revision, verdict, survey
		FROM judgements j LEFT JOIN misconception_surveys m ON judgement_id = j.id AND m.revision = ?
		WHERE submission_id IN ? AND is_current AND NOT withheld ORDER BY submission_id`, revision, submissionIDs)
}

// ChangeSurvey edits a judgement's survey, which starts as zero at each revision.
func ChangeSurvey[T any](tx Tx, judgementID, revision int64, change func(*T)) error {
	survey, _, err := document[T](tx.Queries, `SELECT survey FROM misconception_surveys WHERE judgement_id = ? AND revision = ?`, judgementID, revision)
	if err != nil {
		return err
	}
	change(&survey)
	return tx.exec(`INSERT OR REPLACE INTO misconception_surveys (judgement_id, revision, survey) VALUES (?, ?, ?)`, judgementID, revision, asJSON{survey})
}
