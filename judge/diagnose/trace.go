package diagnose

import (
	"context"
	"errors"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/trace"
)

// What a collector needs. The time replaces the problem's limit, as a trace ends after few steps; the memory is added.
const (
	traceTime      = 10 * time.Second
	traceMemoryMiB = 512
)

// Traced is a run on one input, with its steps.
type Traced struct {
	Trace trace.Trace `json:"trace"`
	// Run has the compile error, or the case. It has neither, and no verdict, if the run was stopped for its length.
	Run judge.RunReport `json:"run"`
	// Missing says which tool this host lacks, and how to get it. Nothing else is set then.
	Missing phrase.Text `json:"missing,omitzero"`
}

// Trace runs a solution on a typed input, line by line. An illegal input is a *judge.InputError.
func (c *Clinic) Trace(ctx context.Context, p *problem.Problem, s judge.Solution, input string) (Traced, error) {
	typed, err := c.judge.TypedCase(ctx, p, input)
	if err != nil {
		return Traced{}, err
	}
	roomy := *c.judge.Guard(p)
	roomy.Limits.MemoryMiB += traceMemoryMiB
	trial, err := c.judge.Begin(ctx, &roomy, s, lang.Traced)
	if missing, ok := errors.AsType[*judge.MissingError](err); ok {
		return Traced{Missing: missing.Reason}, nil
	}
	if err != nil {
		return Traced{}, err
	}
	defer trial.Close()
	trial.TimeLimit = traceTime
	attempt, err := trial.Judge(ctx, typed)
	if err != nil {
		return Traced{}, err
	}
	if attempt.Verdict == judge.CompileError {
		log := trial.CompileLog()
		failed := judge.RunReport{Verdict: judge.CompileError, CompileOutput: log.En, CompileOutputZh: log.Zh}
		return Traced{Run: failed}, nil
	}
	return readTrace(trial, attempt)
}

func readTrace(trial *judge.Trial, attempt judge.Attempt) (Traced, error) {
	traced := Traced{Trace: trace.Read(trace.Run{
		Source: trial.Source(), OwnLine: trial.OwnLine, Observed: attempt.Observed,
		Prints: standardOutput(trial.Problem, attempt),
	})}
	// How the process ended then tells of the collector, and not of the solution.
	if traced.Trace.Cut || len(attempt.Observed) >= runner.MaxObservedBytes {
		traced.Trace.Cut = true
		return traced, nil
	}
	shown, err := trial.Show(attempt)
	if err != nil {
		return Traced{}, err
	}
	traced.Trace.Cut = attempt.Fault == runner.TooSlow
	traced.Run = judge.RunReport{Verdict: shown.Verdict, Cases: []judge.Case{*shown}}
	return traced, nil
}

// standardOutput is the start of what went to descriptor 1. An interactor's pipe keeps nothing.
func standardOutput(p *problem.Problem, attempt judge.Attempt) string {
	switch {
	case p.Interactor != nil:
		return ""
	case !p.Signature.IsStreams() || p.OutputFile != "":
		return attempt.Prints
	}
	head, _ := attempt.Output.Head(trace.MaxPrintBytes + 1) // Output that cannot be read has failed its check already.
	return head
}
