package contest

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
)

// Rules say how a contest is scored. The names are stored.
type Rules string

// The rules.
const (
	// ICPC ranks by problems solved, then by least penalty, then by the earliest last solve.
	ICPC Rules = "icpc"
	// IOI ranks by points: for each subtask, the most that any submission earned.
	IOI Rules = "ioi"
)

// wholeProblemPoints is what a problem without subtasks is worth under IOI rules.
const wholeProblemPoints = 100

// never is a time that no contest reaches.
const never = time.Duration(math.MaxInt64)

// scoring is all that a scoreboard depends on, besides its people and their attempts.
type scoring struct {
	rules          Rules
	problems       int
	penaltyMinutes int
	// Attempts from frozenFrom on show as pending, and those from until on have not been made.
	frozenFrom, until time.Duration
}

// entrant is a contestant with their attempts, oldest first.
type entrant struct {
	userID   int64
	name     string
	attempts []attempt
}

// attempt is a submission, timed from its contestant's start.
type attempt struct {
	// id orders the attempts of all entrants.
	id      int64
	problem int
	at      time.Duration
	// verdict is empty until it has been judged.
	verdict  judge.Verdict
	subtasks []float64
	maxScore float64
}

// Cell is how one contestant stands on one problem.
type Cell struct {
	Tries   int32   `json:"attempts" doc:"Judged submissions up to the solve, without CE."`
	Pending int32   `json:"pending" doc:"Submissions that are unjudged, JE or frozen."`
	Minute  int32   `json:"minute" doc:"That of the solve."`
	Solved  bool    `json:"solved"`
	First   bool    `json:"first" doc:"The contest's first solve of this problem."`
	Score   float64 `json:"score" doc:"Zero under ICPC rules."`
}

// Row is a line of a scoreboard.
type Row struct {
	Rank    int     `json:"rank" doc:"Full ties share one, as in 1, 2, 2, 4."`
	UserID  int64   `json:"-"`
	User    string  `json:"user"`
	Solved  int     `json:"solved"`
	Penalty int     `json:"penalty" doc:"Minutes. Zero under IOI rules."`
	Score   float64 `json:"score" doc:"The points under IOI rules, and solved under ICPC rules."`
	Virtual bool    `json:"virtual" doc:"Your own virtual row, which nobody else sees."`
	Cells   []Cell  `json:"problems" doc:"In the contest's order."`

	lastSolve int32
	// place keeps ties in the order in which they were given.
	place int
}

// score ranks entrants. Ties keep their order.
func (s scoring) score(entrants []entrant) []Row {
	rows, cells := make([]Row, len(entrants)), make([]Cell, len(entrants)*s.problems)
	t := tally{scoring: s, best: make([][]float64, s.problems), first: make([]solve, s.problems)}
	for i, e := range entrants {
		own := cells[i*s.problems : (i+1)*s.problems]
		for problem := range t.best {
			t.best[problem] = t.best[problem][:0]
		}
		for j := range e.attempts {
			if a := &e.attempts[j]; a.at < s.until {
				t.add(&own[a.problem], a)
			}
		}
		rows[i] = s.total(Row{UserID: e.userID, User: e.name, Cells: own, place: i})
	}
	for _, first := range t.first {
		if first.cell != nil {
			first.cell.First = true
		}
	}
	return rank(rows)
}

// tally is what scoring must remember of each problem between attempts.
type tally struct {
	scoring
	// best holds the present entrant's most points on each subtask.
	best  [][]float64
	first []solve
}

type solve struct {
	attemptID int64
	cell      *Cell
}

func (t *tally) add(cell *Cell, a *attempt) {
	switch {
	case cell.Solved && (t.rules != IOI || !a.unbounded()):
		return
	case a.at >= t.frozenFrom || a.verdict == "" || a.verdict == judge.JudgeError:
		cell.Pending++
		return
	case a.verdict == judge.CompileError:
		return
	}
	cell.Tries++
	if t.rules == IOI {
		t.best[a.problem], cell.Score = a.improve(t.best[a.problem])
	}
	if cell.Solved || !a.result().Solved() {
		return
	}
	cell.Solved = true
	cell.Minute = int32(a.at / time.Minute)
	if first := &t.first[a.problem]; first.cell == nil || a.id < first.attemptID {
		*first = solve{a.id, cell}
	}
}

func (a *attempt) result() judge.Result {
	var points float64
	for _, earned := range a.subtasks {
		points += earned
	}
	// Each subtask was rounded to millionths by itself, and thirds must add up to a whole.
	if math.Abs(points-a.maxScore) <= 1e-6*float64(len(a.subtasks)) {
		points = a.maxScore
	}
	return judge.Result{Verdict: a.verdict, Points: points, MaxPoints: a.maxScore}
}

// unbounded says that the score has no maximum, so that points can still be gained after a solve.
func (a *attempt) unbounded() bool { return a.maxScore == 0 && len(a.subtasks) > 0 }

// improve adds an attempt to the most that was earned on each subtask, and gives the problem's points under IOI rules.
// A problem without subtasks counts as a single one. A score that has no maximum counts as it is.
func (a *attempt) improve(best []float64) (_ []float64, points float64) {
	if len(a.subtasks) == 0 {
		return keepBest(best, []float64{wholeProblemPoints * a.result().Share()})
	}
	best, points = keepBest(best, a.subtasks)
	if a.unbounded() {
		return best, points
	}
	return best, min(points, roundPoints(a.maxScore))
}

func keepBest(best, subtasks []float64) (_ []float64, sum float64) {
	if missing := len(subtasks) - len(best); missing > 0 {
		best = append(best, make([]float64, missing)...)
	}
	for i := range best {
		if i < len(subtasks) {
			best[i] = max(best[i], subtasks[i])
		}
		sum += best[i]
	}
	return best, roundPoints(sum)
}

// roundPoints keeps the two decimals that are shown, so that scores which look equal tie.
func roundPoints(points float64) float64 { return math.Round(points*100) / 100 }

func (s scoring) total(row Row) Row {
	for _, cell := range row.Cells {
		row.Score += cell.Score
		if !cell.Solved {
			continue
		}
		row.Solved++
		if s.rules == ICPC {
			row.Score++
			row.Penalty += int(cell.Minute) + int(cell.Tries-1)*s.penaltyMinutes
			row.lastSolve = max(row.lastSolve, cell.Minute)
		}
	}
	row.Score = roundPoints(row.Score)
	return row
}

// compareRows is below zero if a ranks before b.
func compareRows(a, b *Row) int {
	if a.Score != b.Score {
		return cmp.Compare(b.Score, a.Score)
	}
	return cmp.Or(a.Penalty-b.Penalty, int(a.lastSolve-b.lastSolve))
}

// rank sorts pointers, since a Row is too large to move often.
func rank(rows []Row) []Row {
	order := make([]*Row, len(rows))
	for i := range rows {
		order[i] = &rows[i]
	}
	slices.SortFunc(order, func(a, b *Row) int { return cmp.Or(compareRows(a, b), a.place-b.place) })
	ranked := make([]Row, len(rows))
	for i, row := range order {
		if row.Rank = i + 1; i > 0 && compareRows(order[i-1], row) == 0 {
			row.Rank = order[i-1].Rank
		}
		ranked[i] = *row
	}
	return ranked
}
