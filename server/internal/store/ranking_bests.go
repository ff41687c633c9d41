package store

import (
	"cmp"
	"time"
)

// Best is a row of a problem's leaderboard. Its time and its memory may be of different submissions.
type Best struct {
	Place
	Time     time.Duration `gorm:"column:time_ns"`
	MemoryKB int64
}

// BestBoard names one of a problem's leaderboards.
type BestBoard struct {
	Problem, Language string
	ByMemory          bool
}

func (b BestBoard) board() board {
	if b.ByMemory {
		return board{memoryLadder(), b.Problem, b.Language}
	}
	return board{timeLadder(), b.Problem, b.Language}
}

// BestPlaces returns a part of a problem's leaderboard.
func (q Queries) BestPlaces(b BestBoard, offset int64, limit int) ([]Best, error) {
	return places[Best](q, b.board(), offset, limit)
}

// BestPlace finds one user's row.
func (q Queries) BestPlace(b BestBoard, userID int64) (Best, bool, error) {
	return placeOf[Best](q, b.board(), userID)
}

// BoardLanguage is a language in which a problem has been solved.
type BoardLanguage struct {
	Language string
	Solvers  int64
	// Own says that the user is among them.
	Own bool
}

// BoardLanguages lists a problem's leaderboards, the longest first.
func (q Queries) BoardLanguages(slug string, userID int64) ([]BoardLanguage, error) {
	return all[BoardLanguage](q, `SELECT section AS language, sum(size) AS solvers,
			EXISTS (SELECT 1 FROM bests WHERE user_id = ? AND problem = s.problem AND language = section) AS own
		FROM stretches s WHERE problem = ? AND ladder = 'time_ns' GROUP BY section HAVING solvers > 0 ORDER BY solvers DESC, section`, userID, slug)
}

type bestRow struct {
	UserID                             int64
	Problem, Language                  string
	TimeNS, TimeBy, MemoryKB, MemoryBy int64
}

func (r bestRow) key() (string, []any) {
	return `user_id = ? AND problem = ? AND language = ?`, []any{r.UserID, r.Problem, r.Language}
}

func (r bestRow) rungs() map[board]rung {
	return map[board]rung{
		{timeLadder(), r.Problem, r.Language}:   {r.TimeNS, r.TimeBy},
		{memoryLadder(), r.Problem, r.Language}: {r.MemoryKB, r.MemoryBy},
	}
}

// computeBests selects what the rows of bests should be, under a condition on their user_id and problem.
// A measure and an id are joined as text of fixed width, so that one pass finds the least with its earliest submission.
func computeBests(where string) string {
	return `SELECT user_id, problem, language, substr(fastest, 1, 19) + 0 AS time_ns, substr(fastest, 20) + 0 AS time_by,
			substr(leanest, 1, 19) + 0 AS memory_kb, substr(leanest, 20) + 0 AS memory_by
		FROM (SELECT j.user_id, j.problem, language,
				min(printf('%019d%019d', time_ns, s.id)) AS fastest, min(printf('%019d%019d', memory_kb, s.id)) AS leanest
			FROM (SELECT * FROM judgements WHERE ` + counted + ` AND ` + solves + ` AND ` + where + `) j
			CROSS JOIN submissions s ON s.id = submission_id CROSS JOIN users ON users.id = j.user_id
			WHERE NOT disabled GROUP BY j.problem, j.user_id, language)`
}

// renewBests is for a few rows, and renewManyBests for those of a problem.
func (tx Tx) renewBests(where string, args ...any) error {
	was, err := all[bestRow](tx.Queries, `SELECT * FROM bests WHERE `+where, args...)
	now, nowErr := all[bestRow](tx.Queries, computeBests(where), args...)
	if err := cmp.Or(err, nowErr); err != nil {
		return err
	}
	return rewrite(tx, "bests", was, now)
}

func (tx Tx) renewManyBests(slug string) error {
	if err := tx.execAll([]any{slug}, `DELETE FROM bests WHERE problem = ?`, `INSERT INTO bests `+computeBests(`problem = ?`)); err != nil {
		return err
	}
	if err := tx.recut(timeLadder(), slug); err != nil {
		return err
	}
	return tx.recut(memoryLadder(), slug)
}
