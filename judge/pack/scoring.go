package pack

import (
	"cmp"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// DefaultSubtask names the subtask of every hidden test that names none: generated, added and approved ones among them.
//
// Unless DefaultGroup chooses it, it is the one most likely to have no further constraints, so that a large input
// fails no subtask with small bounds: the last of those that no other needs and whose inputs are about the largest.
func (p *Package) DefaultSubtask() string {
	if slices.ContainsFunc(p.Groups, func(g problem.Group) bool { return g.Name == p.DefaultGroup }) {
		return p.DefaultGroup
	}
	largest, needed := map[string]int64{}, map[string]bool{}
	for _, test := range p.Tests {
		largest[test.Group] = max(largest[test.Group], test.Input.Size, 1)
	}
	groups := preferring(p.Groups, func(g problem.Group) bool { return g.Points > 0 || g.Unbounded })
	if len(groups) == 0 {
		return ""
	}
	for _, group := range groups {
		for _, need := range group.Needs {
			needed[need] = true
		}
	}
	groups = preferring(groups, func(g problem.Group) bool { return !needed[g.Name] })
	// A stored problem's subtask may have lost its tests, which are then among those that name none.
	groups = preferring(groups, func(g problem.Group) bool { return largest[g.Name] == 0 })
	var most int64
	for _, group := range groups {
		most = max(most, largest[group.Name])
	}
	groups = preferring(groups, func(g problem.Group) bool { return 2*largest[g.Name] > most })
	return groups[len(groups)-1].Name
}

// preferring keeps the groups that suit, or all of them if none does.
func preferring(groups []problem.Group, suits func(problem.Group) bool) []problem.Group {
	suitable := slices.DeleteFunc(slices.Clone(groups), func(g problem.Group) bool { return !suits(g) })
	if len(suitable) == 0 {
		return groups
	}
	return suitable
}

// subtaskContents sums up the stored tests that count toward one subtask.
type subtaskContents struct {
	tests          int
	sum, mostOfOne float64
}

// SubtaskFaults says what must be mended in the subtasks before the package is published, as far as that can be
// told without running anything. A stored problem that has such faults is still judged.
func (p *Package) SubtaskFaults() (faults []phrase.Text) {
	contents, fallback := map[string]subtaskContents{}, p.DefaultSubtask()
	for _, test := range p.Tests {
		if test.Input.IsZero() || test.Sample && test.Group == "" {
			continue
		}
		name := cmp.Or(test.Group, fallback)
		c := contents[name]
		// A subtask that nobody has put a test in is a mistake, even if the default would hide it.
		if test.Group != "" || name == p.DefaultGroup {
			c.tests++
		}
		c.sum, c.mostOfOne = c.sum+test.Points, max(c.mostOfOne, test.Points)
		contents[name] = c
	}
	scored := len(p.Groups) == 0
	for _, group := range p.Groups {
		c := contents[group.Name]
		// Only the loader knows which subtasks a built-in's generators fill.
		mayBeGenerated := p.BuiltIn != "" || group.Name == p.DefaultGroup && p.generatesTests()
		if c.tests == 0 && !mayBeGenerated {
			faults = append(faults, problem.EmptySubtask(group.Name))
		} else if fault := c.pointsFault(group); !fault.IsZero() {
			faults = append(faults, fault)
		}
		scored = scored || group.Points > 0 || group.Unbounded
	}
	if !scored {
		faults = append(faults, phrase.New("no subtask has any points; give them points, or remove them",
			"所有子任务都没有分值；请填写分值，或删除子任务"))
	}
	return faults
}

func (c subtaskContents) pointsFault(group problem.Group) phrase.Text {
	const tolerance = 1e-6
	switch {
	case group.Unbounded || c.sum == 0:
	case group.Aggregation == problem.Sum && math.Abs(c.sum-group.Points) > tolerance:
		return phrase.New("the tests of the subtask %q have %.9g points in all, but it is worth %.9g; "+
			"make them equal, or give its tests 0 points so that they share it equally",
			"子任务 %q 的测试合计 %.9g 分，但该子任务为 %.9g 分；请使二者相等，或把各测试的分值设为 0 以平分",
			group.Name, c.sum, group.Points)
	case c.mostOfOne > group.Points+tolerance:
		return phrase.New("a test of the subtask %q has %.9g points, but the whole subtask is worth %.9g; lower them",
			"子任务 %q 中有测试的分值为 %.9g，但整个子任务只有 %.9g 分；请调低测试的分值", group.Name, c.mostOfOne, group.Points)
	}
	return phrase.Text{}
}

// HasAllAnswers reports whether the package has the same tests, and can be judged on them, without its reference.
func (p *Package) HasAllAnswers() bool {
	return p.Interactor != nil || !p.generatesTests() && !slices.ContainsFunc(p.Tests, Test.lacksAnswer)
}

func (t Test) lacksAnswer() bool { return !t.Input.IsZero() && t.Answer.IsZero() }
func (p *Package) generatesTests() bool {
	if !p.HasReference() {
		return false
	}
	declared := p.Kind == problem.KindFunction || p.Kind == problem.KindClass
	return declared || p.Generator != nil && len(p.GeneratorSizes) > 0
}
