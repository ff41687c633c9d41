package diagnose

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/observe"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

const (
	// A run goes round in circles if its last steps hold few different states.
	lastSteps, fewStates = 600, 200
	tracingTime          = 3 * time.Second
)

// cycle is a run that keeps coming back to the same line with the same values.
type cycle struct {
	loop lang.Loop
	// values are those of the plain variables in the loop's condition, as code spans.
	values []string
}

// findCycle traces a run that does not end. Unlike a timer, a trace can show that it never will.
func (c *Clinic) findCycle(
	ctx context.Context, p *problem.Problem, s judge.Solution, on judge.TestCase,
) (found cycle, exists bool, err error) {
	t, observed, err := c.observe(ctx, p, s, lang.Traced, on, tracingTime)
	if err != nil {
		return cycle{}, false, err
	}
	var steps []observe.Step
	for step := range observe.Each[observe.Step](observed) {
		steps = append(steps, step)
		if len(steps) == observe.MaxSteps {
			break
		}
	}
	if len(steps) < observe.MaxSteps || countStates(steps[len(steps)-lastSteps:]) > fewStates {
		return cycle{}, false, nil
	}
	steps = steps[len(steps)-lastSteps:]
	seen := profile{loops: loopsOf(s)}
	for _, step := range steps {
		var lines []int
		for _, frame := range step.Frames {
			lines = append(lines, frame.Line)
		}
		seen.add(t, lines)
	}
	found.loop, exists = seen.stuckLoop()
	if !exists {
		return cycle{}, false, nil
	}
	found.values = valuesInCondition(t, found.loop, steps)
	return found, true, nil
}

func countStates(steps []observe.Step) int {
	states := map[string]bool{}
	for _, step := range steps {
		step.Printed = 0
		state, _ := json.Marshal(step) // It came from JSON.
		states[string(state)] = true
	}
	return len(states)
}

func valuesInCondition(t *judge.Trial, loop lang.Loop, steps []observe.Step) []string {
	const mostValues, mostLookedAt = 4, 50
	at := slices.IndexFunc(steps, func(step observe.Step) bool {
		return len(step.Frames) > 0 && t.OwnLine(step.Frames[0].Line) == loop.Condition
	})
	if at < 0 {
		return nil
	}
	condition := strings.Split(t.Source(), "\n")[loop.Condition-1]
	variables := slices.Concat(steps[at].Frames[0].Variables, steps[at].Globals)
	var values []string
	for _, variable := range variables[:min(len(variables), mostLookedAt)] {
		if variable.Value.Text != nil && len(values) < mostValues && lang.Mentions(condition, variable.Name) {
			values = append(values, finding.Code(variable.Name+" = "+*variable.Value.Text))
		}
	}
	return values
}

func (c cycle) finding() finding.Finding {
	message := phrase.New("this loop never ends: it keeps coming back with the same values",
		"这个循环永远不会结束：它不断回到完全相同的状态")
	if len(c.values) > 0 {
		message = phrase.New("this loop never ends: it keeps coming back with %s",
			"这个循环永远不会结束：它不断回到 %s 的状态",
			phrase.Text{En: strings.Join(c.values, ", "), Zh: strings.Join(c.values, "、")})
	}
	return finding.Finding{Kind: finding.Endless, Cause: "endless-loop", Line: c.loop.Condition, Message: message}
}
