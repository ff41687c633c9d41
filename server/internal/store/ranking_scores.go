package store

import (
	"cmp"
	"time"
)

// AllTime is the period that always exists.
const AllTime = "all"

// Place is what the rows of every board have.
type Place struct {
	Rank     int64
	UserID   int64
	UserName string
	// SubmissionID earned the place, and was sent at ReachedAt.
	SubmissionID int64
	ReachedAt    Instant
}

// Score is a row of the leaderboard.
type Score struct {
	Place
	Points int
	Solved int
}

func scoreBoard(period string) board { return board{ladder: scoreLadder(), name: period} }

// PeriodScores returns a part of a period's leaderboard.
func (q Queries) PeriodScores(period string, offset int64, limit int) ([]Score, error) {
	return places[Score](q, scoreBoard(period), offset, limit)
}

// PeriodScore finds one user's row.
func (q Queries) PeriodScore(period string, userID int64) (Score, bool, error) {
	return placeOf[Score](q, scoreBoard(period), userID)
}

// Scorers counts the rows of a period's leaderboard.
func (q Queries) Scorers(period string) (int64, error) { return q.boardSize(scoreBoard(period)) }

// Span is the time from StartsAt until just before EndsAt.
type Span struct{ StartsAt, EndsAt Instant }

// SpanOf converts two times.
func SpanOf(start, end time.Time) Span {
	return Span{Instant(start.UnixMilli()), Instant(end.UnixMilli())}
}

// PeriodSpan returns the time that a period's scores cover, which is zero if it has never been set.
func (q Queries) PeriodSpan(period string) (Span, error) {
	return single[Span](q, `SELECT starts_at, ends_at FROM periods WHERE period = ?`, period)
}

// MovePeriod makes a period's scores cover a span.
func (tx Tx) MovePeriod(period string, span Span) error {
	if was, err := tx.PeriodSpan(period); err != nil || was == span {
		return err
	}
	if err := tx.exec(`INSERT OR REPLACE INTO periods VALUES (?, ?, ?)`, period, span.StartsAt, span.EndsAt); err != nil {
		return err
	}
	// Few have solved anything in a period that has just begun, and finding them costs far less than going through
	// everyone's solves. The others who are named here have scores from the old span, which only need to go.
	return tx.rescoreMany(`period = ? AND user_id IN (SELECT user_id FROM activity WHERE starts_at > ? AND accepted > 0
		UNION SELECT user_id FROM scores WHERE period = ?)`, period, span.StartsAt-quarterHour, period)
}

type scoreRow struct {
	UserID                           int64
	Period                           string
	Points, Solved, ReachedBy, Merit int64
}

func (r scoreRow) key() (string, []any) {
	return `user_id = ? AND period = ?`, []any{r.UserID, r.Period}
}

func (r scoreRow) rungs() map[board]rung {
	return map[board]rung{scoreBoard(r.Period): {r.Merit, r.ReachedBy}}
}

// computeScores selects what the rows of scores should be, under a condition on their user_id and period.
func computeScores(where string) string {
	return `SELECT user_id, period, sum(points) AS points, count(*) AS solved, max(solved_by) AS reached_by, -(sum(points) << 24) - count(*) AS merit
		FROM (SELECT standings.user_id, points, solved_by, submissions.created_at AS solved_at
			FROM standings CROSS JOIN submissions ON submissions.id = solved_by
			CROSS JOIN problems ON slug = standings.problem CROSS JOIN users ON users.id = standings.user_id
			WHERE listed AND NOT disabled)
		CROSS JOIN periods ON solved_at >= starts_at AND solved_at < ends_at
		WHERE ` + where + ` GROUP BY user_id, period`
}

func (tx Tx) rescore(userID int64) error {
	was, err := all[scoreRow](tx.Queries, `SELECT * FROM scores WHERE user_id = ?`, userID)
	now, nowErr := all[scoreRow](tx.Queries, computeScores(`user_id = ?`), userID)
	if err := cmp.Or(err, nowErr); err != nil {
		return err
	}
	return rewrite(tx, "scores", was, now)
}

func (tx Tx) rescoreMany(where string, args ...any) error {
	gone, err := tx.affect(`DELETE FROM scores WHERE `+where, args...)
	if err != nil {
		return err
	}
	made, err := tx.affect(`INSERT INTO scores `+computeScores(where), args...)
	if err != nil || gone+made == 0 {
		return err
	}
	return tx.recut(scoreLadder(), "")
}

// rescoreSolvers follows a change in what a problem counts for.
func (tx Tx) rescoreSolvers(slug string) error {
	return tx.rescoreMany(`user_id IN (SELECT user_id FROM standings WHERE problem = ? AND solved_by IS NOT NULL)`, slug)
}
