package diagnose

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/observe"
	"github.com/duipai-oj/duipai/judge/phrase"
)

const (
	// A run goes round in circles if its last steps repeat at least three times.
	lastSteps, longestLap = 450, 150
	tracingTime           = 2 * time.Second
)

// cycle is a run that keeps coming back to the same line, no closer to its end.
type cycle struct {
	loop lang.Loop
	// values are those of the plain variables in the loop's condition, as code spans.
	values []string
	// isReading says that each lap tries to read input.
	isReading bool
	// drift is set if it is only the condition that gets nowhere.
	drift drift
	// stacks are those of the last steps, and are set even if there is no cycle.
	stacks [][]int
}

// findCycle traces a run that does not end. Unlike a timer, a trace can show that it never will.
func (s subject) findCycle(ctx context.Context, on judge.TestCase) (found cycle, exists bool, err error) {
	t, attempt, err := s.observe(ctx, lang.Traced, on, tracingTime)
	if err != nil {
		return cycle{}, false, err
	}
	var steps []observe.Step
	for step := range observe.Each[observe.Step](attempt.Observed) {
		steps = append(steps, step)
		if len(steps) == observe.MaxSteps {
			break
		}
	}
	if len(steps) < observe.MaxSteps {
		return cycle{}, false, nil
	}
	steps = steps[len(steps)-lastSteps:]
	seen := newProfile(s.Submission.Solution)
	for _, step := range steps {
		var lines []int
		for _, frame := range step.Frames {
			lines = append(lines, frame.Line)
		}
		seen.add(t, lines)
	}
	found.stacks = seen.stacks
	stuck := seen.stuckLoops()
	// A walk over items has a position that no variable need show.
	if len(stuck) == 0 || stuck[0].OverItems {
		return found, false, nil
	}
	found.loop = stuck[0]
	passes := passesOf(t, found.loop, steps)
	if len(passes) > 0 {
		found.values = valuesIn(seen.code[found.loop.Condition-1], passes[0])
	}
	if !repeats(statesOf(steps, seen.codeRunBy(found.loop))) {
		found.drift = seen.driftOf(found.loop, passes)
		return found, found.drift != noDrift, nil
	}
	found.isReading = s.problem.Signature.IsStreams() && lang.Matches(seen.reads, seen.codeSeen(lang.Loop{}))
	return found, true, nil
}

// codeSeen has the lines that ran, less those of a loop, which may be the zero Loop.
func (p profile) codeSeen(except lang.Loop) string {
	var lines []string
	for _, line := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.stacks...)))) {
		if line < except.First || line > except.Last {
			lines = append(lines, p.code[line-1])
		}
	}
	return strings.Join(lines, "\n")
}

func (p profile) codeOf(loop lang.Loop) string {
	return strings.Join(p.code[loop.First-1:loop.Last], "\n")
}

// codeRunBy has the lines of a loop, and those of its calls that were seen to run.
func (p profile) codeRunBy(loop lang.Loop) string {
	return p.codeOf(loop) + "\n" + p.codeSeen(loop)
}

// statesOf gives each step as text, less the tallies, which change for ever and cannot end a loop.
func statesOf(steps []observe.Step, code string) []string {
	const mostNames = 200
	tallies := map[string]bool{}
	withoutTallies := func(variables []observe.Variable) []observe.Variable {
		return slices.DeleteFunc(slices.Clone(variables), func(v observe.Variable) bool {
			if _, isKnown := tallies[v.Name]; !isKnown && len(tallies) < mostNames {
				tallies[v.Name] = isTally(code, v.Name)
			}
			return tallies[v.Name]
		})
	}
	states := make([]string, len(steps))
	for i, step := range steps {
		step.Printed, step.Globals, step.Frames = 0, withoutTallies(step.Globals), slices.Clone(step.Frames)
		for at, frame := range step.Frames {
			step.Frames[at].Variables = withoutTallies(frame.Variables)
		}
		state, _ := json.Marshal(step) // It came from JSON.
		states[i] = string(state)
	}
	return states
}

var plainName = regexp.MustCompile(`^[A-Za-z_]\w{0,63}$`)

// isTally reports whether code sets a variable, and reads it only to set it again, as `sum += digit` does.
func isTally(code, name string) bool {
	if !plainName.MatchString(name) {
		return false
	}
	update := regexp.MustCompile(`(?m)(?:^|[;{}):]|\belse\b)[ \t]*(?:` +
		name + `\s*(?:\+\+|--|[-+*/%^|]?=[^=;\n][^;\n]*)|(?:\+\+|--)` + name + `)[ \t]*(?:;|$)`)
	// Twice, as two updates may share a semicolon.
	rest := update.ReplaceAllString(update.ReplaceAllString(code, ";"), ";")
	return rest != code && !lang.Mentions(rest, name)
}

func repeats(states []string) bool {
	for lap := 1; lap <= longestLap; lap++ {
		if slices.Equal(states[lap:], states[:len(states)-lap]) {
			return true
		}
	}
	return false
}

// passesOf gives the variables in scope each time that a loop's condition was reached.
func passesOf(t *judge.Trial, loop lang.Loop, steps []observe.Step) [][]observe.Variable {
	var passes [][]observe.Variable
	for _, step := range steps {
		if len(step.Frames) > 0 && t.OwnLine(step.Frames[0].Line) == loop.Condition {
			passes = append(passes, slices.Concat(step.Frames[0].Variables, step.Globals))
		}
	}
	return passes
}

func valuesIn(condition string, variables []observe.Variable) []string {
	const mostValues, mostLookedAt = 4, 50
	var values []string
	for _, v := range variables[:min(len(variables), mostLookedAt)] {
		isInCondition := plainName.MatchString(v.Name) && lang.Mentions(condition, v.Name)
		if v.Value.Text != nil && len(values) < mostValues && isInCondition {
			values = append(values, finding.Code(v.Name+" = "+*v.Value.Text))
		}
	}
	return values
}

func (c cycle) finding() finding.Finding {
	found := finding.Finding{Kind: finding.Endless, Cause: "endless-loop", Line: c.loop.Condition}
	values := phrase.Text{En: strings.Join(c.values, ", "), Zh: strings.Join(c.values, "、")}
	switch {
	case c.isReading:
		found.Cause = "endless-reading"
		found.Message = phrase.New(
			"this loop never ends: it goes on reading when the input has ended, or has nothing of the kind that it asks for; "+
				"check what a failed read returns",
			"这个循环永远不会结束：输入已经结束或与要读的类型不符，它却仍在读取；请检查读取失败时的返回值")
	case c.drift == movesAway:
		found.Message = phrase.New("this loop does not end: each pass takes it further from stopping, and it goes on past %s",
			"这个循环没有结束：每一轮都离停止条件更远，到 %s 时仍在继续", values)
	case c.drift == standsStill:
		found.Message = phrase.New(
			"this loop never ends: nothing in it changes its condition, which stays true with %s",
			"这个循环永远不会结束：循环内没有任何语句改变它的条件，条件在 %s 时始终成立", values)
	case len(c.values) > 0:
		found.Message = phrase.New("this loop never ends: it keeps coming back with %s",
			"这个循环永远不会结束：它不断回到 %s 的状态", values)
	default:
		found.Message = phrase.New("this loop never ends: it keeps coming back with the same values",
			"这个循环永远不会结束：它不断回到相同的状态")
	}
	return found
}
