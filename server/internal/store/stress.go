package store

// StressTarget is an accepted submission with the number of rounds that it has had.
type StressTarget struct {
	JudgementID  int64
	SubmissionID int64
	StressRounds int
}

// NextStressTarget finds the newest of the accepted submissions that have had the fewest rounds, if those are below a bound.
func (q Queries) NextStressTarget(maxRounds int) (StressTarget, bool, error) {
	return one[StressTarget](q, `SELECT id AS judgement_id, submission_id, stress_rounds FROM judgements
		WHERE is_current AND verdict = 'AC' AND NOT withheld AND revision > 0 AND stress_rounds < ? ORDER BY stress_rounds, submission_id DESC LIMIT 1`, maxRounds)
}

// SetStressRounds records target.StressRounds.
func (tx Tx) SetStressRounds(target StressTarget) error {
	return tx.exec(`UPDATE judgements SET stress_rounds = ? WHERE id = ?`, target.StressRounds, target.JudgementID)
}
