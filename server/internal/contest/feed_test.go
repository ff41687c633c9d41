package contest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// feedEvent has the fields by which the ICPC resolver scores.
type feedEvent struct {
	ID              string
	Solved, Penalty bool
	PenaltyTime     int     `json:"penalty_time"`
	ScoreboardType  string  `json:"scoreboard_type"`
	TeamID          string  `json:"team_id"`
	ProblemID       string  `json:"problem_id"`
	ContestTime     string  `json:"contest_time"`
	SubmissionID    string  `json:"submission_id"`
	JudgementTypeID string  `json:"judgement_type_id"`
	Score           float64 `json:"score"`
	MaxScore        float64 `json:"max_score"`
}

// resolved is how a team stands on a problem in the resolver.
type resolved struct {
	solved           bool
	score            float64
	minute, rejected int
}

// standing is a team's line in the resolver.
type standing struct {
	solved, penalty, lastSolve int
	score                      float64
}

// resolve is a model of Result.addSubmission and Contest.calculateResultsAndStandings in icpctools.
func resolve(t *rapid.T, feed []byte) map[string]standing {
	events := map[string][]feedEvent{}
	byID := map[string]feedEvent{}
	for line := range bytes.Lines(feed) {
		var event struct {
			Type string
			Data feedEvent
		}
		if err := json.Unmarshal(line, &event); err != nil {
			t.Fatal(err)
		}
		events[event.Type] = append(events[event.Type], event.Data)
		byID[event.Type+" "+event.Data.ID] = event.Data
	}
	contest, cells := events["contest"][0], map[[2]string]resolved{}
	for _, judgement := range events["judgements"] {
		sent, kind := byID["submissions "+judgement.SubmissionID], byID["judgement-types "+judgement.JudgementTypeID]
		var hours, minutes int
		if _, err := fmt.Sscanf(sent.ContestTime, "%d:%d", &hours, &minutes); err != nil {
			t.Fatal(err)
		}
		key := [2]string{sent.TeamID, sent.ProblemID}
		cell := cells[key]
		improves := contest.ScoreboardType == "score" && judgement.Score > cell.score
		if improves && cell.solved && cell.score >= byID["problems "+sent.ProblemID].MaxScore {
			t.Fatalf("after a freeze, the resolver would not reveal %+v: its team seems to have the maximum", judgement)
		}
		switch {
		case kind.Solved && (!cell.solved || improves):
			cell.solved, cell.score, cell.minute = true, judgement.Score, 60*hours+minutes
		case kind.Penalty && !cell.solved:
			cell.rejected++
		}
		cells[key] = cell
	}
	standings := map[string]standing{}
	for key, cell := range cells {
		if s := standings[key[0]]; cell.solved {
			standings[key[0]] = standing{
				solved: s.solved + 1, penalty: s.penalty + cell.minute + cell.rejected*contest.PenaltyTime,
				lastSolve: max(s.lastSolve, cell.minute), score: s.score + cell.score,
			}
		}
	}
	return standings
}

// drawSubmissions makes some to "whole", which has no subtasks, "parts", which has two, and "open", which has no maximum.
func drawSubmissions(t *rapid.T, start store.Instant, teams int) (sent []store.ContestSubmission) {
	verdicts := []judge.Verdict{judge.Accepted, judge.WrongAnswer, judge.RuntimeError, judge.CompileError}
	at := start
	for i := range rapid.IntRange(0, 25).Draw(t, "submissions") {
		at = at.Add(time.Duration(rapid.IntRange(0, 400).Draw(t, "seconds")) * time.Second)
		one := store.ContestSubmission{
			SubmissionID: int64(i + 1), UserID: rapid.Int64Range(1, int64(teams)).Draw(t, "team"), CreatedAt: at, JudgedAt: at,
			Problem: rapid.SampledFrom([]string{"whole", "parts", "open"}).Draw(t, "problem"),
			Verdict: rapid.SampledFrom(verdicts).Draw(t, "verdict"),
		}
		if one.Problem == "parts" && one.Verdict != judge.CompileError {
			small := rapid.SampledFrom([]float64{0, 12.5, 30}).Draw(t, "small")
			large := rapid.SampledFrom([]float64{0, 23.333333, 70}).Draw(t, "large")
			one.Subtasks, one.MaxScore = []float64{small, large}, 100
		}
		if one.Problem == "open" && one.Verdict == judge.Accepted {
			one.Subtasks = []float64{rapid.SampledFrom([]float64{0, 40, 150, 900}).Draw(t, "points")}
		}
		sent = append(sent, one)
	}
	return sent
}

func TestTheResolverGetsOurScoresFromTheFeed(t *testing.T) {
	slugs, teams := []string{"whole", "parts", "open"}, []store.Contestant{{UserID: 1}, {UserID: 2}, {UserID: 3}}
	rapid.Check(t, func(t *rapid.T) {
		row := store.Contest{StartsAt: 1, EndsAt: store.Instant(1).Add(5 * time.Hour), PenaltyMinutes: 20}
		row.Rules = string(rapid.SampledFrom([]Rules{ICPC, IOI}).Draw(t, "rules"))
		f := feed{teams: teams, sent: drawSubmissions(t, row.StartsAt, len(teams))}
		f.row, f.Rules, f.PenaltyMinutes = row, Rules(row.Rules), row.PenaltyMinutes
		for i, slug := range slugs {
			entry := catalog.Entry{Problem: &problem.Problem{About: problem.About{Slug: slug}}}
			f.problems = append(f.problems, Oversight{Label: labelOf(i), Entry: entry})
		}
		var written bytes.Buffer
		if err := f.write(&written); err != nil {
			t.Fatal(err)
		}
		standings := resolve(t, written.Bytes())

		entrants := make([]entrant, len(teams))
		for _, sent := range f.sent {
			e := &entrants[sent.UserID-1]
			e.userID = sent.UserID
			e.attempts = append(e.attempts, attemptsOf([]store.ContestSubmission{sent}, slugs, row.StartsAt)...)
		}
		for _, ours := range scoringOf(row, len(slugs)).score(entrants) {
			theirs := standings[idOf(ours.UserID)]
			same := math.Abs(theirs.score-ours.Score) < 1e-9
			if f.Rules == ICPC {
				same = theirs == standing{solved: ours.Solved, penalty: ours.Penalty, lastSolve: int(ours.lastSolve)}
			}
			if !same {
				t.Fatalf("the resolver has %+v, and we have %+v", theirs, ours)
			}
		}
	})
}
