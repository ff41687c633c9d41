package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
)

// tally is the rankings worked out the slow way.
type tally struct {
	points      map[string]int
	hidden      map[string]bool
	disabled    map[int64]bool
	withheld    map[int64]bool
	week        Span
	submissions []Submission
	reports     map[int64]judge.Report
}

func (m *tally) counted() []Submission {
	return slices.DeleteFunc(slices.Clone(m.submissions), func(s Submission) bool { return m.reports[s.ID].Verdict == "" || m.withheld[s.ID] })
}

func (m *tally) accepted() []Submission {
	return slices.DeleteFunc(m.counted(), func(s Submission) bool {
		report := m.reports[s.ID]
		return report.Verdict != judge.Accepted || report.Score != nil && report.Score.Points < report.Score.MaxPoints
	})
}

func (m *tally) scores(span Span) string {
	type score struct{ user, points, solved, reachedBy int64 }
	scores, solved := map[int64]score{}, map[string]bool{}
	for _, s := range m.accepted() {
		pair := fmt.Sprint(s.UserID, s.Problem)
		if !solved[pair] && !m.hidden[s.Problem] && !m.disabled[s.UserID] && s.CreatedAt >= span.StartsAt && s.CreatedAt < span.EndsAt {
			so := scores[s.UserID]
			scores[s.UserID] = score{s.UserID, so.points + int64(m.points[s.Problem]), so.solved + 1, s.ID}
		}
		solved[pair] = true
	}
	text := fmt.Sprintln("scorers", len(scores))
	for i, s := range slices.SortedFunc(maps.Values(scores), func(a, b score) int {
		return cmp.Or(cmp.Compare(b.points, a.points), cmp.Compare(b.solved, a.solved), cmp.Compare(a.reachedBy, b.reachedBy))
	}) {
		text += fmt.Sprintln(i+1, i+1, s.user, s.points, s.solved)
	}
	return text
}

func (m *tally) bests(b BestBoard) string {
	measure := func(s Submission) int64 {
		if b.ByMemory {
			return m.reports[s.ID].MemoryKB
		}
		return int64(m.reports[s.ID].Time)
	}
	accepted := m.accepted()
	slices.SortStableFunc(accepted, func(a, b Submission) int { return cmp.Compare(measure(a), measure(b)) })
	text, placed := fmt.Sprintln(b), map[int64]bool{}
	for _, s := range accepted {
		if s.Problem == b.Problem && s.Language == b.Language && !placed[s.UserID] && !m.disabled[s.UserID] {
			placed[s.UserID] = true
			text += fmt.Sprintln(len(placed), len(placed), s.UserID, s.ID, measure(s))
		}
	}
	return text
}

func (m *tally) String() string {
	text := m.scores(Span{0, 1 << 62}) + m.scores(m.week)
	judged, accepted, solvers, active := map[string]int{}, map[string]int{}, map[string]map[int64]bool{"a": {}, "b": {}, "c": {}}, map[string]int{}
	for _, s := range m.counted() {
		judged[s.Problem]++
		active[fmt.Sprint(s.UserID, s.CreatedAt/quarterHour)]++
	}
	for _, s := range m.accepted() {
		accepted[s.Problem]++
		solvers[s.Problem][s.UserID] = true
	}
	for _, slug := range slices.Sorted(maps.Keys(m.points)) {
		text += fmt.Sprintln(slug, judged[slug], accepted[slug], len(solvers[slug]))
	}
	for _, b := range someBoards() {
		text += m.bests(b)
	}
	return text + fmt.Sprintln(active)
}

func someBoards() []BestBoard {
	return []BestBoard{{"a", "go", false}, {"a", "go", true}, {"a", "c", false}, {"b", "c", true}}
}

// readInPages takes pages of an odd size, so that they start anywhere within a stretch.
func readInPages[T any](read func(offset int64, limit int) ([]T, error)) (rows []T, err error) {
	for {
		page, err := read(int64(len(rows)), 37)
		if len(page) == 0 {
			return rows, err
		}
		rows = append(rows, page...)
	}
}

func storedRankings(q Queries) (string, error) {
	var text strings.Builder
	var errs []error
	for _, period := range []string{AllTime, "week"} {
		scores, err := readInPages(func(offset int64, limit int) ([]Score, error) { return q.PeriodScores(period, offset, limit) })
		scorers, countErr := q.Scorers(period)
		errs = append(errs, err, countErr)
		fmt.Fprintln(&text, "scorers", scorers)
		for _, s := range scores {
			own, _, err := q.PeriodScore(period, s.UserID)
			errs = append(errs, err)
			fmt.Fprintln(&text, s.Rank, own.Rank, s.UserID, s.Points, s.Solved)
		}
	}
	problems, err := all[Problem](q, `SELECT * FROM problems ORDER BY slug`)
	errs = append(errs, err)
	for _, p := range problems {
		fmt.Fprintln(&text, p.Slug, p.Judged, p.Accepted, p.Solvers)
	}
	for _, b := range someBoards() {
		bests, err := readInPages(func(offset int64, limit int) ([]Best, error) { return q.BestPlaces(b, offset, limit) })
		errs = append(errs, err)
		fmt.Fprintln(&text, b)
		for _, best := range bests {
			own, _, err := q.BestPlace(b, best.UserID)
			errs = append(errs, err)
			fmt.Fprintln(&text, best.Rank, own.Rank, best.UserID, best.SubmissionID, map[bool]int64{false: int64(best.Time), true: best.MemoryKB}[b.ByMemory])
		}
	}
	rows, err := all[struct{ UserID, StartsAt, Judged int64 }](q, `SELECT * FROM activity`)
	active := map[string]int64{}
	for _, row := range rows {
		active[fmt.Sprint(row.UserID, row.StartsAt/quarterHour)] += row.Judged
	}
	fmt.Fprintln(&text, active)
	return text.String(), errors.Join(append(errs, err)...)
}

// history does the same random things to a store and to a tally.
type history struct {
	*rand.Rand
	*tally
	tx    Tx
	users int64
}

func startHistory(tx Tx, seed uint64, users int64) (h history, err error) {
	h = history{rand.New(rand.NewPCG(seed, 0)), &tally{
		points: map[string]int{"a": 10, "b": 10, "c": 20}, hidden: map[string]bool{}, disabled: map[int64]bool{},
		withheld: map[int64]bool{}, reports: map[int64]judge.Report{},
	}, tx, users}
	for slug, points := range h.points {
		err = errors.Join(err, errorOf(tx.AddBuiltIn(slug, slug, points)))
	}
	for i := range users {
		err = errors.Join(err, tx.AddUser(&User{NameKey: fmt.Sprint(i)}))
	}
	return h, err
}

func (h history) slug() string { return []string{"a", "a", "b", "c"}[h.IntN(4)] }

func (h history) submit() error {
	s := Submission{
		UserID: 1 + h.Int64N(h.users), Problem: h.slug(), Language: []string{"go", "go", "go", "c"}[h.IntN(4)],
		CreatedAt: Instant(len(h.submissions)+1) * quarterHour / 3,
	}
	err := h.tx.AddSubmission(&s)
	h.submissions = append(h.submissions, s)
	return err
}

func (h history) judge(id int64) error {
	if h.withheld[id] {
		return nil
	}
	report := judge.Report{
		Verdict: []judge.Verdict{judge.Accepted, judge.Accepted, judge.Accepted, judge.WrongAnswer, judge.JudgeError}[h.IntN(5)],
		Time:    time.Duration(h.IntN(5)), MemoryKB: h.Int64N(5),
		Score: []*judge.Score{nil, nil, nil, {Points: 10, MaxPoints: 10}, {Points: 9.5, MaxPoints: 10}}[h.IntN(5)],
	}
	if report.Verdict != judge.JudgeError {
		h.reports[id] = report
	}
	before, _, err := h.tx.Summary(id)
	return errors.Join(err, h.tx.AddJudgement(before, 1, report))
}

func (h history) toggleUser(id int64) error {
	h.disabled[id] = !h.disabled[id]
	return errors.Join(h.tx.exec(`UPDATE users SET disabled = ? WHERE id = ?`, h.disabled[id], id), h.tx.rescoreUser(id))
}

func (h history) step() error {
	s, slug := h.submissions[h.IntN(len(h.submissions))], h.slug()
	switch h.IntN(20) {
	case 0:
		return h.toggleUser(s.UserID)
	case 1:
		h.hidden[slug] = !h.hidden[slug]
		return h.tx.SetHidden(slug, h.hidden[slug])
	case 2:
		h.points[slug] = 10 << h.IntN(3)
		return h.tx.SetPoints(slug, h.points[slug])
	case 3:
		h.week = Span{s.CreatedAt, s.CreatedAt + 4*quarterHour}
		return h.tx.MovePeriod("week", h.week)
	case 4:
		h.withheld[s.ID] = !h.withheld[s.ID]
		return errors.Join(h.tx.exec(`UPDATE judgements SET withheld = ? WHERE submission_id = ?`, h.withheld[s.ID], s.ID), h.tx.rerankProblem(s.Problem))
	case 5, 6, 7, 8, 9:
		return h.submit()
	}
	return h.judge(s.ID)
}

func (h history) agrees(when string) error {
	got, err := storedRankings(h.tx.Queries)
	if want := h.String(); err == nil && got != want {
		err = fmt.Errorf("%s: got\n%swant\n%s", when, got, want)
	}
	return err
}

func (h history) agreesWhenRebuilt() error {
	spoil := h.tx.execAll(nil, `UPDATE scores SET points = 0`, `UPDATE problems SET solvers = 99`, `UPDATE bests SET time_ns = 7`,
		`UPDATE stretches SET size = 3`, `UPDATE activity SET judged = 9`, `UPDATE standings SET solved_by = NULL`)
	return errors.Join(spoil, rebuild(h.tx), h.agrees("rebuilt"))
}

func (h history) agreesWhileRebuilt() error {
	steps, err := h.tx.RebuildSteps()
	for _, step := range steps {
		err = errors.Join(err, step(h.tx), h.agrees("after a step of a rebuild"), h.step(), h.agrees("between steps of a rebuild"))
	}
	return err
}

func TestRankingsFollowAnyHistory(t *testing.T) {
	for seed := range uint64(4) {
		must(t, open(t, t.TempDir()).WriteRelaxed(t.Context(), func(tx Tx) error {
			h, err := startHistory(tx, seed, 5)
			err = errors.Join(err, h.submit())
			for step := 0; step < 120 && err == nil; step++ {
				err = errors.Join(h.step(), h.agrees(fmt.Sprintf("seed %d, step %d", seed, step)))
			}
			return cmp.Or(err, h.agreesWhenRebuilt(), h.agreesWhileRebuilt())
		}))
	}
}

func TestRanksHoldAsStretchesSplitAndJoin(t *testing.T) {
	const users = 4 * stretchSize
	must(t, open(t, t.TempDir()).WriteRelaxed(t.Context(), func(tx Tx) error {
		h, err := startHistory(tx, 1, users)
		stretches := func() int64 {
			n, countErr := single[int64](tx.Queries, `SELECT count(*) FROM stretches WHERE ladder = 'merit'`)
			err = errors.Join(err, countErr)
			return n
		}
		for id := int64(1); id <= 2*users && err == nil; id++ {
			err = errors.Join(h.submit(), h.judge(id))
		}
		grown := stretches()
		err = errors.Join(err, h.agrees("grown"), h.agreesWhenRebuilt())
		for _, i := range h.Perm(users)[:users*9/10] {
			err = errors.Join(err, h.toggleUser(int64(i+1)))
		}
		if shrunk := stretches(); grown < 2 || shrunk >= grown {
			t.Errorf("the leaderboard had %d stretches, then %d: they should have been split, then joined", grown, shrunk)
		}
		return errors.Join(err, h.agrees("shrunk"))
	}))
}

// rebuild takes all the steps of a rebuild within the test's transaction.
func rebuild(tx Tx) error {
	steps, err := tx.RebuildSteps()
	for _, step := range steps {
		err = errors.Join(err, step(tx))
	}
	return err
}
