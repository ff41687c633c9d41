package store

import "github.com/duipai-oj/duipai/judge"

// AddJudgement records a report, and brings counts and rankings up to date with it. It becomes the
// current one, unless there is an earlier verdict and it is JE, or is on an older revision, as a contest's may be.
// before must have been read in this transaction.
func (tx Tx) AddJudgement(before Summary, revision int64, report judge.Report) error {
	current := !counts(before.Verdict) || counts(report.Verdict) && revision >= before.Revision
	if current && before.JudgementID != 0 {
		if err := tx.exec(`UPDATE judgements SET is_current = FALSE WHERE id = ?`, before.JudgementID); err != nil {
			return err
		}
	}
	result := report.Result()
	id, err := single[int64](tx.Queries, `INSERT INTO judgements (submission_id, user_id, problem, is_current, revision,
			verdict, tests_passed, tests_total, time_ns, memory_kb, score, max_score, solved,
			withheld, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
		before.ID, before.UserID, before.Problem, current, revision,
		report.Verdict, report.TestsPassed, report.TestsTotal, report.Time, report.MemoryKB,
		result.Points, result.MaxPoints, result.Solved(), before.Withheld, tx.Now())
	if err != nil {
		return err
	}
	if err := tx.exec(`INSERT INTO reports (judgement_id, report) VALUES (?, ?)`, id, asJSON{report}); err != nil {
		return err
	}
	if before.ContestID != 0 {
		if err := tx.scoreInContest(before, id, revision, report); err != nil {
			return err
		}
	}
	if !current || !counts(report.Verdict) || before.Withheld {
		return nil
	}
	return tx.rank(before, result)
}

func scoreOf(report judge.Report) judge.Score {
	if report.Score == nil {
		return judge.Score{}
	}
	return *report.Score
}

// Result is what the current judgement counts for.
func (s Summary) Result() judge.Result {
	return judge.Result{Verdict: s.Verdict, Points: s.Score, MaxPoints: s.MaxScore}
}

// counts reports whether a verdict is the learner's doing.
func counts(verdict judge.Verdict) bool { return verdict != "" && verdict != judge.JudgeError }

// Report returns a judgement in full.
func (q Queries) Report(judgementID int64) (judge.Report, error) {
	report, _, err := document[judge.Report](q, `SELECT report FROM reports WHERE judgement_id = ?`, judgementID)
	if report.Score != nil {
		report.Score.KeepInRange()
	}
	return report, err
}
