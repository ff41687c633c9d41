package judge

import (
	"cmp"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/problem"
)

// mostPoints keeps a score with no maximum finite.
const mostPoints = 1e15

// subtaskOf gives the subtask that a case counts toward, from the one that it names. Only an example may be in none.
func subtaskOf(p *problem.Problem, origin Origin, named string) string {
	if origin == FromExample {
		return named
	}
	return cmp.Or(named, p.DefaultGroup)
}

// scorer adds up a submission's subtasks, and says which tests no longer matter.
type scorer struct {
	groups []*groupTally
	byName map[string]*groupTally
	// most, if set, caps the sum of the groups' points.
	most float64
	// unpassed counts the cases that have not passed, and failure is the verdict of the first that failed.
	unpassed int
	failure  Verdict
}

type groupTally struct {
	problem.Group
	score GroupScore
	// statedPoints is the sum of the points that its tests carry.
	statedPoints float64
	judged       int
	// meetingNeeds counts the tests that went well enough for the subtasks that need this one.
	meetingNeeds int
	// failedUnpriced counts the failed hidden tests that carry no points where others do.
	failedUnpriced int
}

func newScorer(groups []problem.Group, most float64, cases []TestCase) *scorer {
	s := &scorer{byName: map[string]*groupTally{}, most: bounded(most, mostPoints), unpassed: len(cases)}
	for _, group := range groups {
		group.Points = bounded(group.Points, mostPoints)
		tally := &groupTally{Group: group, score: GroupScore{Name: group.Name, MaxPoints: group.Points}}
		s.groups, s.byName[group.Name] = append(s.groups, tally), tally
	}
	for _, c := range cases {
		if group := s.byName[c.group]; group != nil {
			group.score.TestsTotal++
			group.statedPoints += bounded(c.points, mostPoints)
		}
	}
	return s
}

func (s *scorer) groupOf(c TestCase) problem.Group {
	if group := s.byName[c.group]; group != nil {
		return group.Group
	}
	return problem.Group{}
}

func (s *scorer) passed(name string) bool {
	group := s.byName[name]
	return group.meetingNeeds == group.score.TestsTotal && !s.blocked(group)
}

func (s *scorer) blocked(group *groupTally) bool {
	return slices.ContainsFunc(group.Needs, func(need string) bool { return !s.passed(need) })
}

// matters reports whether a case could still change the score, given whether any has failed.
func (s *scorer) matters(c TestCase, failed bool) bool {
	group := s.byName[c.group]
	if group == nil || !failed {
		return !failed
	}
	if s.blocked(group) {
		return false
	}
	if group.Aggregation == problem.Sum || group.Aggregation == problem.Greatest {
		return !group.StopAtFailure || group.judged == group.score.TestsPassed
	}
	return group.judged == group.score.TestsPassed || group.score.Points > 0
}

func (s *scorer) add(r Attempt) {
	if r.Verdict == Accepted {
		s.unpassed--
	} else {
		s.failure = cmp.Or(s.failure, r.Verdict)
	}
	if group := s.byName[r.group]; group != nil {
		group.add(r)
	}
}

func (g *groupTally) add(r Attempt) {
	score, earned := &g.score, g.earnedBy(r)
	switch {
	case g.Aggregation == problem.Sum:
		score.Points = min(score.Points+earned, g.ceiling())
	case g.Aggregation == problem.Greatest:
		score.Points = max(score.Points, earned)
	case g.judged == 0 || earned < score.Points:
		score.Points = earned
	}
	g.judged++
	if r.Verdict == Accepted || r.Ruling.MeetsNeeds {
		g.meetingNeeds++
	}
	if r.Verdict == Accepted {
		score.TestsPassed++
	} else if g.isUnpriced(r.TestCase) && r.Origin != FromExample {
		g.failedUnpriced++
	}
	if score.Verdict == "" || score.Verdict == Accepted {
		score.Verdict = r.Verdict
	}
}

func (g *groupTally) ceiling() float64 {
	if g.Unbounded {
		return mostPoints
	}
	return g.Points
}

func (g *groupTally) isUnpriced(c TestCase) bool {
	return g.Aggregation == problem.Sum && g.statedPoints > 0 && bounded(c.points, mostPoints) == 0
}

// worthOf scales the tests' own points, so that they add up to the subtask's even in a problem where they do not.
func (g *groupTally) worthOf(c TestCase) float64 {
	switch {
	case g.Aggregation != problem.Sum:
		return g.Points
	case g.statedPoints == 0:
		return g.Points / float64(g.score.TestsTotal)
	case g.Unbounded:
		return bounded(c.points, mostPoints)
	}
	return bounded(c.points, mostPoints) / g.statedPoints * g.Points
}

func (g *groupTally) earnedBy(r Attempt) float64 {
	worth, given := g.worthOf(r.TestCase), r.Ruling.Points
	switch {
	case given != nil && !g.Unbounded && (r.points > 0 || g.isUnpriced(r.TestCase)):
		return worth * bounded(*given/r.points, 1)
	case given != nil:
		return bounded(*given, g.ceiling())
	case r.Ruling.Credit != nil:
		return worth * bounded(*r.Ruling.Credit, 1)
	case r.Verdict == Accepted:
		return worth
	}
	return 0
}

// settled is the subtask's outcome once judging is over.
func (g *groupTally) settled(allPassed bool) GroupScore {
	score := g.score
	if score.TestsTotal == 0 && allPassed {
		// A stored problem may have a subtask with no tests, which right code should not pay for.
		score.Verdict, score.Points = Accepted, g.Points
	}
	// Shares that were added up one by one may miss the whole by a rounding error.
	if math.Abs(score.Points-g.Points) <= 1e-12*g.Points {
		score.Points = g.Points
	}
	if g.failedUnpriced > 0 {
		score.Points *= 1 - float64(g.failedUnpriced)/float64(score.TestsTotal)
	}
	return score
}

// costOfFailure is what one failed test usually takes from the subtask.
func (g *groupTally) costOfFailure() float64 {
	if g.Unbounded || g.Aggregation != problem.Sum && g.Aggregation != problem.Greatest {
		return g.ceiling()
	}
	return g.Points / float64(max(g.score.TestsTotal, 1))
}

// roundPoints makes thirds add up to a whole.
func roundPoints(points float64) float64 { return math.Round(points*1e6) / 1e6 }

func sumOfPoints(groups []GroupScore) (sum float64) {
	for _, group := range groups {
		sum += group.Points
	}
	return roundPoints(sum)
}

// total is nil for a problem in which there is nothing to score.
func (s *scorer) total() *Score {
	total, unbounded := &Score{}, false
	for _, group := range s.groups {
		total.Groups = append(total.Groups, group.settled(s.unpassed == 0))
		total.MaxPoints += group.Points
		unbounded = unbounded || group.Unbounded
	}
	if total.MaxPoints == 0 && !unbounded {
		return nil
	}
	if unbounded || s.most > 0 && s.most < total.MaxPoints {
		total.MaxPoints = s.most
	}
	total.MaxPoints = roundPoints(total.MaxPoints)
	if s.unpassed > 0 && total.MaxPoints > 0 {
		s.withholdFullScore(total)
	}
	total.Points = min(sumOfPoints(total.Groups), cmp.Or(total.MaxPoints, mostPoints))
	for i, group := range total.Groups {
		total.Groups[i].Points, total.Groups[i].MaxPoints = roundPoints(group.Points), roundPoints(group.MaxPoints)
	}
	return total
}

// withholdFullScore charges for a failure that has cost nothing, such as that of an example. It is charged as
// a failed test of its own subtask or, if that has no points, of the subtask in which a failure costs least.
func (s *scorer) withholdFullScore(total *Score) {
	hasFailed := func(i int) bool { return s.groups[i].judged > s.groups[i].score.TestsPassed }
	var failed, others []int
	for i := range s.groups {
		if hasFailed(i) {
			failed = append(failed, i)
		} else {
			others = append(others, i)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int {
		return cmp.Compare(s.groups[a].costOfFailure(), s.groups[b].costOfFailure())
	})
	for _, i := range append(failed, others...) {
		charged := &total.Groups[i]
		for charged.Points > 0 && sumOfPoints(total.Groups) >= total.MaxPoints {
			charged.Points = max(charged.Points-s.groups[i].costOfFailure(), 0)
			if charged.Verdict == Accepted {
				charged.Verdict = s.failure
			}
		}
	}
}
