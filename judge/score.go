package judge

import (
	"cmp"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/problem"
)

// scorer adds up a submission's subtasks, and says which tests no longer matter.
type scorer struct {
	groups []*groupTally
	byName map[string]*groupTally
	// most, if set, replaces the sum of the groups' points.
	most float64
}

type groupTally struct {
	problem.Group
	score GroupScore
	// statedPoints is the sum of the points that its tests carry.
	statedPoints float64
	judged       int
}

func newScorer(groups []problem.Group, most float64, cases []testCase) *scorer {
	s := &scorer{byName: map[string]*groupTally{}, most: most}
	for _, group := range groups {
		tally := &groupTally{Group: group, score: GroupScore{Name: group.Name, MaxPoints: group.Points}}
		s.groups, s.byName[group.Name] = append(s.groups, tally), tally
	}
	for _, c := range cases {
		if group := s.byName[c.group]; group != nil {
			group.score.TestsTotal++
			group.statedPoints += c.points
		}
	}
	return s
}

func (s *scorer) groupOf(c testCase) problem.Group {
	if group := s.byName[c.group]; group != nil {
		return group.Group
	}
	return problem.Group{}
}

func (s *scorer) passed(name string) bool {
	group := s.byName[name]
	return group.score.TestsPassed == group.score.TestsTotal && !s.blocked(group)
}

func (s *scorer) blocked(group *groupTally) bool {
	return slices.ContainsFunc(group.Needs, func(need string) bool { return !s.passed(need) })
}

// matters reports whether a case could still change the score, given whether any has failed.
func (s *scorer) matters(c testCase, failed bool) bool {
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

func (s *scorer) add(r result) {
	group := s.byName[r.group]
	if group == nil {
		return
	}
	worth := group.Points
	if group.Aggregation == problem.Sum {
		if worth /= float64(group.score.TestsTotal); group.statedPoints > 0 {
			worth = r.points
		}
	}
	score, earned := &group.score, r.earns(worth)
	switch {
	case group.Aggregation == problem.Sum:
		score.Points += earned
	case group.Aggregation == problem.Greatest:
		score.Points = max(score.Points, earned)
	case group.judged == 0 || earned < score.Points:
		score.Points = earned
	}
	if group.judged++; r.verdict == Accepted {
		score.TestsPassed++
	}
	if score.Verdict == "" || score.Verdict == Accepted {
		score.Verdict = r.verdict
	}
}

func (r result) earns(worth float64) float64 {
	switch {
	case r.ruling.Points != nil:
		return *r.ruling.Points
	case r.ruling.Credit != nil:
		return worth * min(max(*r.ruling.Credit, 0), 1)
	case r.verdict == Accepted:
		return worth
	default:
		return 0
	}
}

// total is nil for a problem without subtasks.
func (s *scorer) total() *Score {
	if len(s.groups) == 0 {
		return nil
	}
	// Thirds must add up to a whole.
	round := func(points float64) float64 { return math.Round(points*1e6) / 1e6 }
	total := &Score{}
	for _, group := range s.groups {
		score := group.score
		total.Points, total.MaxPoints = total.Points+score.Points, total.MaxPoints+score.MaxPoints
		score.Points = round(score.Points)
		total.Groups = append(total.Groups, score)
	}
	if slices.ContainsFunc(s.groups, func(group *groupTally) bool { return group.Unbounded }) {
		total.MaxPoints = 0
	}
	total.Points, total.MaxPoints = round(total.Points), round(cmp.Or(s.most, total.MaxPoints))
	return total
}
