package store

import "github.com/duipai-oj/duipai/judge"

// Score is a row of the leaderboard.
type Score struct {
	Rank      int64
	UserID    int64
	UserName  string
	Points    int
	Solved    int
	ReachedAt Instant
}

const scoreDetails = `, s.user_id, name AS user_name, points, solved, submissions.created_at AS reached_at`

// Scores returns a part of the leaderboard. The rows before it are skipped within the index alone.
func (q Queries) Scores(offset int64, limit int) ([]Score, error) {
	return all[Score](q, `SELECT ? + row_number() OVER (ORDER BY points DESC, solved DESC, reached_by) AS rank`+scoreDetails+`
		FROM (SELECT * FROM scores ORDER BY points DESC, solved DESC, reached_by LIMIT ? OFFSET ?) s
		CROSS JOIN users ON users.id = s.user_id CROSS JOIN submissions ON submissions.id = reached_by
		ORDER BY rank`, offset, limit, offset)
}

// Score finds one user's row.
func (q Queries) Score(userID int64) (Score, bool, error) {
	return one[Score](q, `SELECT (SELECT count(*) FROM scores ahead WHERE ahead.points >= s.points
			AND (ahead.points, ahead.solved, s.reached_by) >= (s.points, s.solved, ahead.reached_by)) AS rank`+scoreDetails+`
		FROM scores s CROSS JOIN users ON users.id = s.user_id CROSS JOIN submissions ON submissions.id = reached_by
		WHERE s.user_id = ?`, userID)
}

const insertScores = `INSERT INTO scores (user_id, points, solved, reached_by)
	SELECT user_id, sum(points), count(*), max(solved_by) FROM standings JOIN problems ON slug = problem
	WHERE solved_by IS NOT NULL AND listed `

// rescoreSolvers follows a change in what a problem counts for.
func (tx Tx) rescoreSolvers(slug string) error {
	const solvers = ` user_id IN (SELECT user_id FROM standings WHERE problem = ? AND solved_by IS NOT NULL) `
	return tx.execEach(slug, `DELETE FROM scores WHERE`+solvers, insertScores+`AND`+solvers+`GROUP BY user_id`)
}

// rank follows a submission's change of verdict. The standing is looked up afresh
// rather than adjusted, so the order in which judgements arrive cannot matter.
func (tx Tx) rank(before Summary, verdict judge.Verdict) error {
	user, slug := before.UserID, before.Problem
	was, err := single[int64](tx.Queries, `SELECT coalesce(solved_by, 0) FROM standings WHERE user_id = ? AND problem = ?`, user, slug)
	if err != nil {
		return err
	}
	now, err := single[int64](tx.Queries, `INSERT OR REPLACE INTO standings (user_id, problem, solved_by)
		SELECT ?, ?, min(submission_id) FROM judgements WHERE is_current AND verdict = 'AC' AND problem = ? AND user_id = ?
		RETURNING coalesce(solved_by, 0)`, user, slug, slug, user)
	if err != nil {
		return err
	}
	err = tx.exec(`UPDATE problems SET judged = judged + ?, accepted = accepted + ? - ?, solvers = solvers + ? - ? WHERE slug = ?`,
		!counts(before.Verdict), verdict == judge.Accepted, before.Verdict == judge.Accepted, now != 0, was != 0, slug)
	if err != nil || now == was {
		return err
	}
	if err := tx.exec(`DELETE FROM scores WHERE user_id = ?`, user); err != nil {
		return err
	}
	return tx.exec(insertScores+`AND user_id = ? GROUP BY user_id`, user)
}

// RebuildRankings computes standings, scores and the problems' counts from the current judgements alone.
func (tx Tx) RebuildRankings() error {
	for _, statement := range []string{
		`DELETE FROM standings`,
		`DELETE FROM scores`,
		`INSERT INTO standings (user_id, problem, solved_by)
			SELECT user_id, problem, min(submission_id) FILTER (WHERE verdict = 'AC')
			FROM judgements WHERE is_current AND verdict != 'JE' GROUP BY user_id, problem`,
		insertScores + `GROUP BY user_id`,
		`UPDATE problems SET (judged, accepted, solvers) = (
			SELECT count(*), count(*) FILTER (WHERE verdict = 'AC'), count(DISTINCT user_id) FILTER (WHERE verdict = 'AC')
			FROM judgements WHERE is_current AND problem = slug AND verdict != 'JE')`,
	} {
		if err := tx.exec(statement); err != nil {
			return err
		}
	}
	return nil
}
