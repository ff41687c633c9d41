package peers

import (
	"context"
	"math"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// FewestOthers is how many other people a percentile needs.
const FewestOthers = 10

// Comparison sets an accepted submission beside the best that each other person has done in its language.
type Comparison struct {
	Others int
	// Time is in nanoseconds, and Memory in KiB. Both are nil with fewer than FewestOthers.
	Time, Memory *Spread
}

// Spread is where one measure lies among the others'.
type Spread struct {
	// Beaten, Tied and Ahead count the other people: those who are worse beyond the noise, within it, and better beyond it.
	Beaten, Tied, Ahead int
	Bars                []Bar
}

// Bar counts the people from Least to Most. Own says that the submission is among them.
type Bar struct {
	Least, Most int64
	People      int
	Own         bool
}

// Percent is a count's share of the other people, rounded down so that 100 means all.
func (s Spread) Percent(count int) int { return 100 * count / max(1, s.Beaten+s.Tied+s.Ahead) }

// Compare refuses a submission that does not count as a solve.
func (s *Service) Compare(ctx context.Context, viewer access.Viewer, id int64) (Comparison, error) {
	found, err := s.submissions.Get(ctx, viewer, id, 0)
	if err != nil {
		return Comparison{}, err
	}
	entry, err := s.catalog.Problem(ctx, viewer, found.Problem)
	if err != nil {
		return Comparison{}, err
	}
	if err := entry.Sight.Results.Require("how other people did", "其他人的成绩"); err != nil {
		return Comparison{}, err
	}
	q := s.store.Read(ctx)
	sharing, err := q.SharingOf(id)
	if err != nil {
		return Comparison{}, err
	}
	if !sharing.Solves || found.Verdict == "" {
		return Comparison{}, refusal.New(refusal.NotFound, "only an accepted submission is compared with others, and one in a contest only once its results are out",
			"只有通过的提交才会与他人比较；比赛中的提交要等到成绩公布之后")
	}
	field := store.PeerField{Problem: found.Problem, Language: found.Language, Except: found.UserID}
	times, err := spreadOf(q, field, int64(found.Time), timeNoise())
	comparison := Comparison{Others: times.Beaten + times.Tied + times.Ahead}
	if err != nil || comparison.Others < FewestOthers {
		return comparison, err
	}
	field.Memory = true
	memory, err := spreadOf(q, field, found.MemoryKB, memoryNoise())
	comparison.Time, comparison.Memory = &times, &memory
	return comparison, err
}

func spreadOf(q store.Queries, field store.PeerField, own int64, n noise) (Spread, error) {
	whole, err := q.SpanOfPeers(field, own)
	if err != nil {
		return Spread{}, err
	}
	ties, spans := n.ties(own), n.cut(whole)
	counts, err := q.CountPeers(field, append(spans, store.MeasureSpan{Least: ties.Most + 1, Most: math.MaxInt64}, ties, store.MeasureSpan{Most: ties.Least - 1}))
	if err != nil {
		return Spread{}, err
	}
	spread := Spread{Beaten: counts[bars], Tied: counts[bars+1], Ahead: counts[bars+2]}
	for i, span := range spans {
		bar := Bar{Least: span.Least, Most: span.Most, People: counts[i], Own: span.Least <= own && own <= span.Most}
		if bar.Own {
			bar.People++
		}
		spread.Bars = append(spread.Bars, bar)
	}
	return spread, nil
}
