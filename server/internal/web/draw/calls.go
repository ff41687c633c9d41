package draw

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/value"
)

const (
	maxSteps     = 24
	maxCallBytes = 80
)

// Calls is a class's sequence of calls, as a table.
type Calls struct {
	Steps []Step
	// HasExpected and HasActual say which results the steps hold.
	HasExpected, HasActual bool
}

// Step is a call, or the same call many Times over.
type Step struct {
	Call             string
	Times            int
	Expected, Actual string
	Marked           bool
}

// Sequence sets the calls that follow the constructor beside their results,
// either of which may be nil. A long sequence has its repeats folded and no
// results; one that is still too long gives nil.
func Sequence(calls []value.Call, expected, actual value.Value, mark []int) *Calls {
	folded := len(calls) > maxSteps
	wanted, _ := expected.([]value.Value)
	got, _ := actual.([]value.Value)
	table := &Calls{HasExpected: !folded && len(wanted) == len(calls)+1, HasActual: !folded && len(got) == len(calls)+1}
	for i, call := range calls {
		arguments := strings.TrimSuffix(strings.TrimPrefix(value.Format(call.Args), "["), "]")
		step := Step{Call: call.Method + "(" + arguments + ")", Times: 1}
		if last := len(table.Steps) - 1; folded && last >= 0 && table.Steps[last].Call == step.Call {
			table.Steps[last].Times++
			continue
		}
		if len(table.Steps) == maxSteps || len(step.Call) > maxCallBytes {
			return nil
		}
		// Results begin with the constructor's.
		if table.HasExpected {
			step.Expected = value.Format(wanted[i+1])
		}
		if table.HasActual {
			step.Actual, step.Marked = value.Format(got[i+1]), len(mark) > 0 && mark[0] == i+1
		}
		table.Steps = append(table.Steps, step)
	}
	return table
}
