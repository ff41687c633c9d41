package store

// FreshTest is a fresh test that a user once failed.
type FreshTest struct {
	// SubmissionID is the first submission that failed it.
	SubmissionID    int64
	Input, Expected string
}

// FailedFreshTests returns those that a submission must meet: its own, and those of its user's earlier ones.
func (q Queries) FailedFreshTests(s Submission) ([]FreshTest, error) {
	return all[FreshTest](q, `SELECT submission_id, input, expected FROM failed_fresh_tests
		WHERE user_id = ? AND problem = ? AND submission_id <= ? ORDER BY submission_id DESC`, s.UserID, s.Problem, s.ID)
}

// AddFailedFreshTest keeps the latest few for each user and problem.
func (tx Tx) AddFailedFreshTest(s Summary, input, expected string, kept int) error {
	err := tx.exec(`INSERT INTO failed_fresh_tests (user_id, problem, submission_id, input_hash, input, expected) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET submission_id = min(submission_id, excluded.submission_id)`,
		s.UserID, s.Problem, s.ID, Hash(input), input, expected)
	if err != nil {
		return err
	}
	return tx.exec(`DELETE FROM failed_fresh_tests WHERE rowid IN (SELECT rowid FROM failed_fresh_tests
		WHERE user_id = ? AND problem = ? ORDER BY submission_id DESC LIMIT -1 OFFSET ?)`, s.UserID, s.Problem, kept)
}
