package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge"
)

// tally is the rankings worked out the slow way.
type tally struct {
	points      map[string]int
	submissions []Submission
	verdicts    map[int64]judge.Verdict
}

func (m tally) String() string {
	type score struct{ user, points, solved, reachedBy int64 }
	scores, solved := map[int64]score{}, map[string]bool{}
	judged, accepted, solvers := map[string]int{}, map[string]int{}, map[string]int{}
	for _, s := range m.submissions {
		verdict, pair := m.verdicts[s.ID], fmt.Sprint(s.UserID, s.Problem)
		if verdict != "" {
			judged[s.Problem]++
		}
		if verdict != judge.Accepted {
			continue
		}
		if accepted[s.Problem]++; !solved[pair] {
			solved[pair] = true
			solvers[s.Problem]++
			so := scores[s.UserID]
			scores[s.UserID] = score{s.UserID, so.points + int64(m.points[s.Problem]), so.solved + 1, s.ID}
		}
	}
	text := ""
	for i, s := range slices.SortedFunc(maps.Values(scores), func(a, b score) int {
		return cmp.Or(cmp.Compare(b.points, a.points), cmp.Compare(b.solved, a.solved), cmp.Compare(a.reachedBy, b.reachedBy))
	}) {
		text += fmt.Sprintln(i+1, i+1, s.user, s.points, s.solved)
	}
	for _, slug := range slices.Sorted(maps.Keys(m.points)) {
		text += fmt.Sprintln(slug, judged[slug], accepted[slug], solvers[slug])
	}
	return text
}

func storedRankings(q Queries) (string, error) {
	text := ""
	scores, err := q.Scores(0, 100)
	for _, s := range scores {
		own, _, ownErr := q.Score(s.UserID)
		err = errors.Join(err, ownErr)
		text += fmt.Sprintln(s.Rank, own.Rank, s.UserID, s.Points, s.Solved)
	}
	problems, problemsErr := q.Problems(0)
	for _, p := range problems {
		text += fmt.Sprintln(p.Slug, p.Judged, p.Accepted, p.Solvers)
	}
	return text, errors.Join(err, problemsErr)
}

func TestRankingsFollowJudgementsInAnyOrder(t *testing.T) {
	const users, steps = 5, 120
	for seed := range uint64(8) {
		r := rand.New(rand.NewPCG(seed, 0))
		model := tally{points: map[string]int{"a": 10, "b": 10, "c": 20}, verdicts: map[int64]judge.Verdict{}}
		agree := func(tx Tx, when string) error {
			got, err := storedRankings(tx.Queries)
			if err == nil && got != model.String() {
				err = fmt.Errorf("seed %d, %s: got\n%swant\n%s", seed, when, got, model)
			}
			return err
		}
		must(t, open(t, t.TempDir()).WriteRelaxed(t.Context(), func(tx Tx) (err error) {
			for slug, points := range model.points {
				err = errors.Join(err, errorOf(tx.EnrolProblem(slug, points)))
			}
			for i := range users {
				err = errors.Join(err, tx.AddUser(&User{NameKey: fmt.Sprint(i)}))
			}
			for step := 0; step < steps && err == nil; step++ {
				if step%4 == 0 {
					s := Submission{UserID: 1 + r.Int64N(users), Problem: string(rune('a' + r.IntN(3)))}
					err = tx.AddSubmission(&s)
					model.submissions = append(model.submissions, s)
				}
				id := model.submissions[r.IntN(len(model.submissions))].ID
				verdict := []judge.Verdict{judge.Accepted, judge.Accepted, judge.WrongAnswer, judge.JudgeError}[r.IntN(4)]
				if verdict != judge.JudgeError {
					model.verdicts[id] = verdict
				}
				before, _, readErr := tx.Summary(id)
				err = errors.Join(err, readErr, tx.AddJudgement(before, 1, judge.Report{Verdict: verdict}), agree(tx, fmt.Sprint("step ", step)))
			}
			return errors.Join(err, tx.exec(`UPDATE scores SET points = 0`), tx.exec(`UPDATE problems SET solvers = 99`),
				tx.RebuildRankings(), agree(tx, "rebuilt"))
		}))
	}
}
