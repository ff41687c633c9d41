package store

import (
	"fmt"

	"github.com/duipai-oj/duipai/judge"
)

// counted is the condition on judgements from which standings, scores, bests, activity and the problems' counts follow.
const counted = `is_current AND NOT withheld AND verdict != 'JE'`

// solves is the condition on a judgement that solves its problem. The verdict lets a query use judgements_accepted.
const solves = `verdict = 'AC' AND solved`

// quarterHour is the grain of activity, in milliseconds.
const quarterHour = 15 * 60 * 1000

// rank follows a submission's change of verdict. The standing and the bests are looked up afresh
// rather than adjusted, so the order in which judgements arrive cannot matter.
func (tx Tx) rank(before Summary, result judge.Result) error {
	user, slug := before.UserID, before.Problem
	was, err := single[int64](tx.Queries, `SELECT coalesce(solved_by, 0) FROM standings WHERE user_id = ? AND problem = ?`, user, slug)
	if err != nil {
		return err
	}
	now, err := single[int64](tx.Queries, `INSERT OR REPLACE INTO standings (user_id, problem, solved_by) VALUES (?, ?,
			(SELECT submission_id FROM judgements WHERE `+counted+` AND `+solves+` AND problem = ? AND user_id = ? ORDER BY submission_id LIMIT 1))
		RETURNING coalesce(solved_by, 0)`, user, slug, slug, user)
	if err != nil {
		return err
	}
	first, accepted, wasAccepted := !counts(before.Verdict), result.Solved(), before.Result().Solved()
	err = tx.exec(`UPDATE problems SET judged = judged + ?, accepted = accepted + ? - ?, solvers = solvers + ? - ? WHERE slug = ?`,
		first, accepted, wasAccepted, now != 0, was != 0, slug)
	if err != nil {
		return err
	}
	err = tx.exec(`INSERT INTO activity VALUES (?, ?, ?, ?, ? - ?)
		ON CONFLICT DO UPDATE SET judged = judged + excluded.judged, accepted = accepted + excluded.accepted`,
		slug, user, before.CreatedAt/quarterHour*quarterHour, first, accepted, wasAccepted)
	if err != nil || !accepted && !wasAccepted {
		return err
	}
	if err := tx.renewBests(`user_id = ? AND problem = ?`, user, slug); err != nil || now == was {
		return err
	}
	return tx.rescore(user)
}

// rescoreUser follows a user's being disabled or enabled.
func (tx Tx) rescoreUser(userID int64) error {
	if err := tx.renewBests(`user_id = ? AND problem IN (SELECT problem FROM standings WHERE user_id = ?)`, userID, userID); err != nil {
		return err
	}
	return tx.rescore(userID)
}

// rerankProblem follows a change of many of a problem's judgements, as when they cease to be withheld.
func (tx Tx) rerankProblem(slug string) error {
	// Those who lose their solve are no longer to be found in the standings afterwards.
	former, err := single[string](tx.Queries, `SELECT json_group_array(user_id) FROM standings WHERE problem = ? AND solved_by IS NOT NULL`, slug)
	if err != nil {
		return err
	}
	if err := tx.recount(slug); err != nil {
		return err
	}
	return tx.rescoreMany(`user_id IN (SELECT value FROM json_each(?) UNION SELECT user_id FROM standings WHERE problem = ? AND solved_by IS NOT NULL)`, former, slug)
}

// RebuildSteps returns the changes that, in order, compute all that follows from the current judgements, from those alone.
// Each may have a transaction of its own, so that other writes wait for one problem and not for the whole history.
func (q Queries) RebuildSteps() ([]func(Tx) error, error) {
	slugs, err := all[string](q, `SELECT slug FROM problems`)
	var steps []func(Tx) error
	for _, slug := range slugs {
		steps = append(steps, func(tx Tx) error { return tx.recount(slug) })
	}
	return append(steps, Tx.rebuildScores), err
}

// rebuildScores computes the leaderboards from the standings and the problems' points.
func (tx Tx) rebuildScores() error {
	if err := tx.execAll(nil, `DELETE FROM scores`, `INSERT INTO scores `+computeScores(`TRUE`)); err != nil {
		return err
	}
	return tx.recut(scoreLadder(), "")
}

// recount computes all but the scores anew, for one problem.
func (tx Tx) recount(slug string) error {
	const judgements = `(SELECT * FROM judgements WHERE ` + counted + ` AND problem = ?) j`
	err := tx.execAll([]any{slug},
		`DELETE FROM standings WHERE problem = ?`,
		`INSERT INTO standings (user_id, problem, solved_by)
			SELECT user_id, problem, min(submission_id) FILTER (WHERE `+solves+`) FROM `+judgements+` GROUP BY user_id, problem`,
		`DELETE FROM activity WHERE problem = ?`,
		fmt.Sprintf(`INSERT INTO activity SELECT j.problem, j.user_id, s.created_at / %[1]d * %[1]d, count(*), sum(%[3]s)
			FROM %[2]s CROSS JOIN submissions s ON s.id = submission_id GROUP BY 1, 2, 3`, quarterHour, judgements, solves),
		`UPDATE problems SET (judged, accepted, solvers) = (
			SELECT coalesce(sum(judged), 0), coalesce(sum(accepted), 0), count(DISTINCT user_id) FILTER (WHERE accepted > 0)
			FROM activity WHERE problem = slug) WHERE slug = ?`)
	if err != nil {
		return err
	}
	return tx.renewManyBests(slug)
}
