package api

import (
	"maps"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/trace"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

type traceReply struct {
	Steps         []stepReply    `json:"steps" doc:"At most 1,000. There are none after a compile error."`
	Cut           bool           `json:"cut" doc:"The run went on after the last step."`
	Prints        string         `json:"prints" doc:"The first 16 KiB of the standard output."`
	Verdict       *judge.Verdict `json:"verdict" doc:"As a run's. null if the run was stopped for its many steps."`
	CompileOutput string         `json:"compile_output" doc:"Set after a compile error."`
	Case          *caseReply     `json:"case" doc:"How the run ended. null if it was stopped so, or did not compile."`
}

type frameReply struct {
	Line      int               `json:"line"`
	Function  string            `json:"function"`
	Variables map[string]string `json:"variables" doc:"The text of each value. Members are named as in self.size."`
}

type stepReply struct {
	Line      int               `json:"line" doc:"The line that is about to run."`
	Function  string            `json:"function"`
	Depth     int               `json:"depth" doc:"The calls in progress, this one included."`
	Variables map[string]string `json:"variables" doc:"The text of each local, member (as self.size) and global."`
	Globals   []string          `json:"globals,omitempty" doc:"Which of the variables are global."`
	Changed   []string          `json:"changed,omitempty" doc:"Which of them the last line changed or declared."`
	Callers   []frameReply      `json:"callers,omitempty" doc:"The nearest 15 at most, the nearest first."`
	Printed   int               `json:"printed" doc:"How many bytes of prints, in UTF-8, have been written."`
	Returned  *string           `json:"returned,omitempty" doc:"What this line returns, where that is known."`
}

func (h handlers) trace(c *call, body submission.TraceRequest) (traceReply, error) {
	traced, err := h.Submissions.Trace(c.ctx(), c.viewer, body)
	if err != nil {
		return traceReply{}, inBody(err)
	}
	t := &traced.Trace
	reply := traceReply{
		Steps: showSteps(t), Cut: t.Cut, Prints: t.Prints,
		Verdict: unlessZero(traced.Run.Verdict), CompileOutput: c.say(traced.Run.CompileLog()),
	}
	if len(traced.Run.Cases) > 0 {
		reply.Case = new(c.showCase(traced.Run.Cases[0]))
	}
	return reply, nil
}

// showSteps makes no step of a return, as each step is the state before a line runs. The value goes with that line.
func showSteps(t *trace.Trace) []stepReply {
	steps := []stepReply{}
	lastAtDepth := map[int]int{}
	for _, step := range t.Steps {
		if step.Returned == 0 {
			lastAtDepth[step.Depth] = len(steps)
			steps = append(steps, showStep(t, step))
		} else if last, found := lastAtDepth[step.Depth]; found {
			steps[last].Returned = &t.Values[step.Returned].Text
		}
	}
	return steps
}

func showFrame(t *trace.Trace, index int) frameReply {
	frame := t.Frames[index]
	variables := make(map[string]string, len(frame.Variables))
	for _, variable := range frame.Variables {
		variables[variable.Name] = t.Values[variable.Value].Text
	}
	return frameReply{Line: frame.Line, Function: frame.Function, Variables: variables}
}

func showStep(t *trace.Trace, step trace.Step) stepReply {
	own := showFrame(t, step.Stack[0])
	reply := stepReply{
		Line: own.Line, Function: own.Function, Depth: step.Depth, Printed: step.Printed,
		Variables: showFrame(t, step.Globals).Variables,
		Callers:   convertAll(step.Stack[1:], func(index int) frameReply { return showFrame(t, index) }),
	}
	maps.Copy(reply.Variables, own.Variables)
	for _, variable := range t.Innermost(step).Variables {
		if variable.Changed {
			reply.Changed = append(reply.Changed, variable.Name)
		}
	}
	for _, global := range t.Frames[step.Globals].Variables {
		if _, hidden := own.Variables[global.Name]; hidden {
			continue
		}
		reply.Globals = append(reply.Globals, global.Name)
		if global.Changed {
			reply.Changed = append(reply.Changed, global.Name)
		}
	}
	return reply
}
