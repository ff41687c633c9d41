package store

import "github.com/duipai-oj/duipai/judge/worker"

// Finding returns what a job of some kind found out about a submission. The result is nil if that was nothing.
func Finding[T any](q Queries, submissionID int64, kind worker.Kind) (result *T, stored bool, err error) {
	return document[*T](q, `SELECT result FROM findings WHERE submission_id = ? AND kind = ?`, submissionID, kind)
}

// SetFinding stores a job's result.
func (tx Tx) SetFinding(submissionID int64, kind worker.Kind, result any) error {
	return tx.exec(`INSERT OR REPLACE INTO findings (submission_id, kind, result) VALUES (?, ?, ?)`, submissionID, kind, asJSON{result})
}

// ForgetFinding drops a finding, with the job that is making it.
func (tx Tx) ForgetFinding(subject Subject) error {
	if err := tx.RemoveJob(subject); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM findings WHERE submission_id = ? AND kind = ?`, subject.SubmissionID, subject.Kind)
}
