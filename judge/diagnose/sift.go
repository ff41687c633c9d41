package diagnose

import (
	"cmp"
	"context"
	"hash/maphash"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/mend"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	// mostCandidates are sifted, for at most siftingTime. The edits after them are hardly ever right.
	mostCandidates = 1000
	siftingTime    = 6 * time.Second
	// listingTime is for listing the edits, which takes milliseconds unless the source is very odd.
	listingTime = time.Second
	// firstRound has most of the repairs, and compiles much sooner than a full batch.
	firstRound = 100
	// hopeless is how many candidates in a row may fail even the smallest case before the search is given up.
	hopeless = 600
	// mostCandidateBytes bounds their sources together.
	mostCandidateBytes = 8 << 20
	// siftingLimit is the CPU time for a tiny case. Many edits make a loop endless, and each costs this much.
	siftingLimit = 30 * time.Millisecond
	// A candidate that needs a compile of its own waits until those that share one are this much less likely.
	dearness = 8
	mostDear = 10
	// After a repair, so many edits of other lines are tried, as it may only make up for a mistake there.
	mostRivals = 200
	rivalsTime = 350 * time.Millisecond
	// mostEndlessRivals use up that time. Counting them keeps a patient search from trying many more.
	mostEndlessRivals = int(rivalsTime/siftingLimit) + 1
	// mostMisses are the cases that a candidate may fail before it is given up.
	mostMisses = 3
	// Each of mostHalves edits that mend some cases and break none is tried with mostOtherHalves others.
	mostHalves      = 3
	mostOtherHalves = 40
)

var longNumber = regexp.MustCompile(`\d{5}`)

// candidate is an edit, with its odds given all that is known.
type candidate struct {
	mend.Edit
	score float64
	// progress is from 0, if it does not mend the smallest failure, to 1, if it passes the whole pool.
	progress float64
	// breaks says that it fails a case which passed.
	breaks bool
}

// search tries single edits, and then pairs in which one edit has helped.
func (q *inquest) search(ctx context.Context) error {
	if len(q.pool.failing) == 0 && (!q.pool.isBlind || len(q.hints) == 0) {
		return nil
	}
	clues, err := q.clues()
	if err != nil {
		return err
	}
	deadline := time.Now().Add(q.patience(siftingTime))
	listing, cancel := context.WithTimeout(ctx, q.patience(listingTime))
	defer cancel()
	singles := q.distinct(q.rank(q.program.Edits(listing, clues)))
	first := len(singles)
	if q.isCompiled {
		first = min(first, firstRound)
	}
	for _, round := range [][]*candidate{singles[:first], singles[first:]} {
		if err := q.sift(ctx, round, deadline); err != nil {
			return err
		}
	}
	return q.sift(ctx, q.distinct(pairs(singles)), deadline)
}

// clues has no output of a case that the reader may not see.
func (q *inquest) clues() (mend.Clues, error) {
	const mostOutputs = 4
	said := []string{q.problem.Statement("en"), q.problem.Statement("zh")}
	for _, constraint := range q.problem.Constraints() {
		said = append(said, constraint.En)
	}
	for _, example := range q.problem.Examples {
		said = append(said, example.Output)
	}
	clues := mend.Clues{Statement: strings.Join(said, "\n"), Crash: q.shown.Message.En}
	for _, s := range q.pool.failing {
		// A hidden test that has left the problem is typed in again, like a counterexample.
		isTypedInTheOpen := s.Origin == judge.FromLearner && (q.Request.Counterexample != nil || !isHidden(q.shown))
		isShown := s.Origin == judge.FromExample || isTypedInTheOpen
		if q.KeepSecrets && !isShown || !q.problem.Signature.IsStreams() || len(clues.Outputs) == mostOutputs {
			continue
		}
		_, expected, err := s.Decode(q.problem)
		if err != nil {
			return clues, err
		}
		output := mend.Output{Expected: judge.ShownText(expected, pooledBytes), Actual: s.output}
		clues.Outputs = append(clues.Outputs, output)
	}
	return clues, nil
}

func (q *inquest) rank(edits []mend.Edit) []*candidate {
	widening := 0.3
	if q.pool.isBlind || slices.ContainsFunc(q.shown.Findings, misusesMemory) || q.failsOnlyWhenLarge() {
		widening = 4
	}
	candidates := make([]*candidate, len(edits))
	for i, edit := range edits {
		candidates[i] = &candidate{Edit: edit, score: edit.Odds * q.suspicion.weightOf(edit)}
		if edit.Widens {
			candidates[i].score *= widening
		}
	}
	return candidates
}

// failsOnlyWhenLarge reports whether even the smallest failure has a long input or a large number.
func (q *inquest) failsOnlyWhenLarge() bool {
	const longInput = 300
	smallest := q.pool.failing[0]
	in, expected, err := smallest.Decode(q.problem)
	if err != nil || smallest.size > longInput {
		return true
	}
	return slices.ContainsFunc([]value.Value{judge.InputText(q.problem, in), expected}, func(v value.Value) bool {
		return longNumber.MatchString(judge.ShownText(v, pooledBytes))
	})
}

// distinct keeps the best candidates, and of those that give one source only the first.
func (q *inquest) distinct(candidates []*candidate) []*candidate {
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.score, a.score) })
	most := min(mostCandidates, mostCandidateBytes/max(1, len(q.Submission.Source)))
	seed := maphash.MakeSeed()
	seen := map[uint64]bool{maphash.String(seed, q.program.Apply(mend.Edit{})): true}
	var kept []*candidate
	for _, c := range candidates {
		if len(kept) == most {
			break
		}
		if hash := maphash.String(seed, q.program.Apply(c.Edit)); !seen[hash] {
			kept, seen[hash] = append(kept, c), true
		}
	}
	return kept
}

// pairs joins each edit that only helped with others that helped, and with others near it.
func pairs(singles []*candidate) []*candidate {
	halves := slices.DeleteFunc(slices.Clone(singles), func(c *candidate) bool { return c.progress == 0 || c.breaks })
	slices.SortStableFunc(halves, func(a, b *candidate) int {
		return cmp.Compare(b.progress*b.score, a.progress*a.score)
	})
	var joined []*candidate
	for _, half := range halves[:min(len(halves), mostHalves)] {
		count := 0
		for _, other := range singles {
			isNear := math.Abs(float64(other.Lines[0]-half.Lines[0])) <= 2
			if both, ok := half.And(other.Edit); ok && isNear && count < mostOtherHalves {
				joined, count = append(joined, &candidate{Edit: both, score: half.score * other.score}), count+1
			}
		}
	}
	return joined
}

// sieve is one lineup of candidates.
type sieve struct {
	*inquest
	lineup     *judge.Lineup
	candidates []*candidate
	deadline   time.Time
	// timeouts counts the runs that used up their limit.
	timeouts int
}

// sift tries candidates in their order until one is proved, and notes what each says of its lines.
func (q *inquest) sift(ctx context.Context, candidates []*candidate, deadline time.Time) error {
	if len(candidates) == 0 || q.isOver(deadline) {
		return nil
	}
	sources := make([]string, len(candidates))
	for i, c := range candidates {
		sources[i] = q.program.Apply(c.Edit)
	}
	original := judge.Solution{Language: q.Submission.Language, Source: q.program.Apply(mend.Edit{})}
	lineup, err := q.judge.BeginLineup(ctx, q.guarded, original, sources)
	if err != nil {
		return err
	}
	defer lineup.Close()
	s := &sieve{inquest: q, lineup: lineup, candidates: candidates, deadline: deadline}
	untried, err := s.tryUntilProved(ctx)
	if err != nil || q.repair == nil || q.pool.isBlind {
		return err
	}
	return s.tryRivals(ctx, untried)
}

func (q *inquest) isOver(deadline time.Time) bool {
	return q.repair != nil || q.proofs >= mostProofs || q.duds >= hopeless || time.Now().After(deadline)
}

// tryUntilProved returns the candidates that it did not come to.
func (s *sieve) tryUntilProved(ctx context.Context) ([]int, error) {
	var cheap, dear []int
	for i := range s.candidates {
		cheap = append(cheap, i)
	}
	dearLeft, sharesBuilds := mostDear, false
	for len(cheap)+len(dear) > 0 && !s.isOver(s.deadline) {
		var next int
		switch {
		case len(cheap) > 0 && !s.lineup.IsCheap(cheap[0]):
			cheap, dear = cheap[1:], append(dear, cheap[0])
			continue
		case len(dear) > 0 && dearLeft > 0 &&
			(len(cheap) == 0 || s.candidates[dear[0]].score > dearness*s.candidates[cheap[0]].score):
			next, dear = dear[0], dear[1:]
			if sharesBuilds {
				dearLeft--
			}
		case len(cheap) > 0:
			next, cheap, sharesBuilds = cheap[0], cheap[1:], true
		default:
			return nil, nil
		}
		if err := s.try(ctx, next); err != nil {
			return nil, err
		}
	}
	return cheap, nil
}

func (s *sieve) try(ctx context.Context, i int) error {
	c := s.candidates[i]
	if err := s.measure(ctx, i); err != nil {
		return err
	}
	s.duds++
	if c.progress > 0 {
		s.duds = 0
	}
	// This comes before the proof, which the deadline may cut short.
	if !s.pool.isBlind {
		s.suspicion.note(c.Edit, c.progress)
	}
	if c.progress < 1 {
		return nil
	}
	return s.prove(ctx, i)
}

func (s *sieve) tryRivals(ctx context.Context, untried []int) error {
	ctx, cancel := context.WithTimeout(ctx, s.patience(rivalsTime))
	defer cancel()
	s.timeouts = 0
	for _, i := range untried[:min(len(untried), mostRivals)] {
		c := s.candidates[i]
		if !s.lineup.IsCheap(i) || slices.Contains(s.repaired.Lines, c.Lines[0]) {
			continue
		}
		err := s.measure(ctx, i)
		if ctx.Err() != nil || s.timeouts > mostEndlessRivals {
			break
		}
		if err != nil {
			return err
		}
		s.suspicion.note(c.Edit, c.progress)
	}
	return nil
}

// measure sets a candidate's progress. Most fail the first case, and cost only that.
func (s *sieve) measure(ctx context.Context, i int) error {
	c, failing, passing := s.candidates[i], s.pool.failing, s.pool.passing
	mended, missed, broken := 0, 0, 0
	// Where only a large case fails, the small ones are the cheaper way to rule a candidate out.
	const screen = 3
	screened := 0
	if len(failing) > 0 && failing[0].size > pooledBytes {
		screened = min(screen, len(passing))
	}
	for _, on := range passing[:screened] {
		if passes, err := s.passes(ctx, i, on, 1); err != nil || !passes {
			return err
		}
	}
	for turn := 0; turn < max(len(failing), len(passing)) && missed+2*broken < mostMisses; turn++ {
		if turn < len(failing) {
			passes, err := s.passes(ctx, i, failing[turn], 1+3*min(turn, 1))
			if err != nil || !passes && turn == 0 {
				return err
			}
			if passes {
				mended++
			} else {
				missed++
			}
		}
		if turn < len(passing) {
			passes, err := s.passes(ctx, i, passing[turn], 4)
			if err != nil {
				return err
			}
			if !passes {
				broken++
				// It is likely to catch the next one too.
				passing[turn], passing[turn/2] = passing[turn/2], passing[turn]
			}
		}
	}
	c.progress, c.breaks = 1, broken > 0
	if missed+broken > 0 {
		share := float64(mended) / float64(max(1, len(failing)))
		c.progress = 0.6 * share * math.Pow(0.3, float64(broken))
	}
	return nil
}

// passes runs a candidate within a limit that is tight, times some leeway.
func (s *sieve) passes(ctx context.Context, i int, on specimen, leeway int) (bool, error) {
	const perByte = 2 * time.Microsecond
	limit := siftingLimit + time.Duration(on.size)*perByte
	// A crash may have come at the end of an endless recursion.
	if !on.verdict.ExceedsALimit() && (on.verdict != judge.RuntimeError || on.size > pooledBytes) {
		limit += 2 * (on.cpu - s.pool.startup)
	}
	if !s.lineup.IsCheap(i) {
		limit += 2 * s.pool.startup
	}
	attempt, err := s.lineup.Judge(ctx, i, on.TestCase, min(s.timeLimit, time.Duration(leeway)*limit))
	if attempt.Verdict == judge.TimeLimitExceeded {
		s.timeouts++
	}
	return attempt.Verdict == judge.Accepted, err
}
