package contest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge"
)

func people(count int) []Row {
	rows := make([]Row, count)
	for i := range rows {
		rows[i] = Row{UserID: int64(i + 1), User: fmt.Sprint("user", i+1)}
	}
	return rows
}

func standings(rows []Row) (lines []string) {
	for _, row := range rows {
		lines = append(lines, fmt.Sprint(row.Rank, " ", row.User, " ", row.Score, " ", row.Penalty))
	}
	return lines
}

func TestICPCRules(t *testing.T) {
	at := func(user int64, problem int, clock string, verdict judge.Verdict) attempt {
		d, _ := time.ParseDuration(clock)
		return attempt{userID: user, problem: problem, at: d, verdict: verdict}
	}
	rules := scoring{rules: ICPC, problems: 2, penaltyMinutes: 20, frozenFrom: time.Hour, until: never}
	rows := rules.score(people(6), []attempt{
		at(4, 0, "1m", "CE"), at(4, 0, "2m", "JE"), at(3, 0, "3m", "WA"), at(5, 0, "4m", "TLE"),
		at(3, 0, "10m59s", "AC"), at(3, 0, "11m", "WA"), at(3, 1, "12m", "RE"),
		at(4, 0, "30m1s", "AC"), at(2, 1, "30m58s", "AC"), at(1, 0, "31m", "AC"), at(5, 0, "1h", "AC"),
	})
	want := []string{"1 user3 1 30", "2 user2 1 30", "2 user4 1 30", "4 user1 1 31", "5 user5 0 0", "5 user6 0 0"}
	if got := standings(rows); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	cells := []Cell{rows[0].Cells[0], rows[2].Cells[0], rows[4].Cells[0]}
	if want := []Cell{{Tries: 2, Minute: 10, Solved: true, First: true}, {Tries: 1, Pending: 1, Minute: 30, Solved: true}, {Tries: 1, Pending: 1}}; !slices.Equal(cells, want) {
		t.Errorf("got %+v, want %+v", cells, want)
	}
}

func TestIOIRules(t *testing.T) {
	const third = 33.333333
	rows := scoring{rules: IOI, problems: 2, penaltyMinutes: 20, frozenFrom: never, until: never}.score(people(3), []attempt{
		{userID: 1, verdict: "WA", subtasks: []float64{third, third, 0}, maxScore: 100},
		{userID: 1, verdict: "TLE", subtasks: []float64{0, 10, third}, maxScore: 100},
		{userID: 2, problem: 1, verdict: "AC", at: time.Hour},
		{userID: 3, verdict: "AC", subtasks: []float64{third, 20, 0}, maxScore: 100},
	})
	want := []string{"1 user1 100 0", "1 user2 100 0", "3 user3 53.33 0"}
	if got := standings(rows); !slices.Equal(got, want) || rows[0].Solved != 1 || rows[2].Solved != 0 {
		t.Errorf("got %q of %+v, want %q", got, rows, want)
	}
}

// naiveCell reads the rules literally, and returns the index of the solving attempt too, or -1.
func naiveCell(s scoring, attempts []attempt, user int64, problem int) (cell Cell, solvedBy int) {
	var judged []attempt
	for i, a := range attempts {
		if a.userID != user || a.problem != problem || a.at >= s.until {
			continue
		}
		if a.at >= s.frozenFrom || a.verdict == "" || a.verdict == "JE" {
			cell.Pending++
			continue
		}
		if a.verdict == "CE" {
			continue
		}
		judged = append(judged, a)
		cell.Tries, cell.Solved = int32(len(judged)), a.verdict == "AC"
		if s.rules == IOI && a.maxScore == 0 && cell.Solved {
			cell.Score = 100
		} else if s.rules == IOI && a.maxScore > 0 {
			cell.Score = 0
			for subtask := range a.subtasks {
				best := 0.0
				for _, earlier := range judged {
					best = math.Max(best, earlier.subtasks[subtask])
				}
				cell.Score += best
			}
			cell.Solved = cell.Score == a.maxScore
		}
		if cell.Solved {
			cell.Minute = int32(math.Floor(a.at.Minutes()))
			return cell, i
		}
	}
	return cell, -1
}

func naiveScore(s scoring, everyone []Row, attempts []attempt) []Row {
	rows := slices.Clone(everyone)
	for i := range rows {
		row := &rows[i]
		row.place = i
		for problem := range s.problems {
			cell, solvedBy := naiveCell(s, attempts, row.UserID, problem)
			cell.First = cell.Solved && !slices.ContainsFunc(everyone, func(other Row) bool {
				_, theirs := naiveCell(s, attempts, other.UserID, problem)
				return theirs >= 0 && theirs < solvedBy
			})
			row.Cells, row.Score = append(row.Cells, cell), row.Score+cell.Score
			if cell.Solved {
				row.Solved++
			}
			if cell.Solved && s.rules == ICPC {
				row.Score, row.lastSolve = float64(row.Solved), max(row.lastSolve, cell.Minute)
				row.Penalty += int(cell.Minute) + s.penaltyMinutes*int(cell.Tries-1)
			}
		}
	}
	key := func(r Row) []float64 { return []float64{-r.Score, float64(r.Penalty), float64(r.lastSolve)} }
	for i := range rows {
		rows[i].Rank = 1
		for _, other := range rows {
			if slices.Compare(key(other), key(rows[i])) < 0 {
				rows[i].Rank++
			}
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return a.Rank - b.Rank })
	return rows
}

// drawResult gives odd problems two subtasks of 2 points each.
func drawResult(t *rapid.T, a attempt) attempt {
	a.verdict = rapid.SampledFrom([]judge.Verdict{"AC", "AC", "WA", "TLE", "RE", "CE", "JE", ""}).Draw(t, "verdict")
	if a.problem%2 == 1 {
		a.subtasks, a.maxScore = rapid.SliceOfN(rapid.SampledFrom([]float64{0, 0.5, 2}), 2, 2).Draw(t, "subtasks"), 4
	}
	return a
}

// drawContest keeps everything small, so that ties are common. One of its users has not joined.
func drawContest(t *rapid.T) (scoring, []Row, []attempt) {
	moment := rapid.SampledFrom([]time.Duration{0, 2 * time.Minute, 5 * time.Minute, never, never})
	s := scoring{
		rules: rapid.SampledFrom([]Rules{ICPC, IOI}).Draw(t, "rules"), problems: rapid.IntRange(1, 4).Draw(t, "problems"),
		penaltyMinutes: rapid.IntRange(0, 2).Draw(t, "penalty"), frozenFrom: moment.Draw(t, "freeze"), until: moment.Draw(t, "until"),
	}
	everyone := people(rapid.IntRange(0, 6).Draw(t, "people"))
	attempts := make([]attempt, rapid.IntRange(0, 40).Draw(t, "attempts"))
	var clock time.Duration
	for i := range attempts {
		clock += time.Duration(rapid.IntRange(0, 2).Draw(t, "gap")) * 15 * time.Second
		attempts[i] = drawResult(t, attempt{
			userID: rapid.Int64Range(1, int64(len(everyone)+1)).Draw(t, "user"), problem: rapid.IntRange(0, s.problems-1).Draw(t, "problem"), at: clock,
		})
	}
	return s, everyone, attempts
}

func TestScoringAgreesWithTheNaiveVersion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			s, everyone, attempts := drawContest(t)
			if got, want := s.score(everyone, attempts), naiveScore(s, everyone, attempts); !reflect.DeepEqual(got, want) {
				t.Fatalf("got  %+v\nwant %+v", got, want)
			}
		}
	})
}

func TestFrozenVerdictsChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, everyone, attempts := drawContest(t)
		others := slices.Clone(attempts)
		for i, a := range others {
			if a.at >= s.frozenFrom {
				others[i] = drawResult(t, a)
			}
		}
		if one, other := boardOf(s.score(everyone, attempts), s.problems), boardOf(s.score(everyone, others), s.problems); !reflect.DeepEqual(one, other) {
			t.Fatalf("one is %+v\nand the other %+v", one, other)
		}
	})
}

func largeContest(rules Rules, contestants int) func() {
	const problems, length = 12, 5 * time.Hour
	random := rand.New(rand.NewPCG(1, 2))
	everyone, attempts := people(contestants), make([]attempt, 25*contestants)
	for i := range attempts {
		attempts[i] = attempt{
			userID: 1 + random.Int64N(int64(contestants)), problem: random.IntN(problems), at: length / time.Duration(len(attempts)) * time.Duration(i),
			verdict:  []judge.Verdict{"AC", "WA", "WA", "TLE"}[random.IntN(4)],
			subtasks: []float64{float64(20 * random.IntN(2)), float64(30 * random.IntN(2)), float64(50 * random.IntN(2))}, maxScore: 100,
		}
	}
	s := scoring{rules: rules, problems: problems, penaltyMinutes: 20, frozenFrom: 4 * time.Hour, until: never}
	return func() { boardOf(s.score(everyone, attempts), problems) }
}

// BenchmarkScoreboard computes boards of 2,000 contestants with 50,000 submissions and of a tenth of that
// in turn, and reports the median of each with their ratio.
func BenchmarkScoreboard(b *testing.B) {
	for _, rules := range []Rules{ICPC, IOI} {
		b.Run(string(rules), func(b *testing.B) {
			compute := []func(){largeContest(rules, 200), largeContest(rules, 2000)}
			var took [2][]time.Duration
			for b.Loop() {
				for i := range compute {
					start := time.Now()
					compute[i]()
					took[i] = append(took[i], time.Since(start))
				}
			}
			median := func(all []time.Duration) float64 { slices.Sort(all); return all[len(all)/2].Seconds() * 1000 }
			b.ReportMetric(median(took[0]), "small-ms")
			b.ReportMetric(median(took[1]), "large-ms")
			b.ReportMetric(median(took[1])/median(took[0]), "large/small")
		})
	}
}
