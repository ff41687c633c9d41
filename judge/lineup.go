package judge

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/program"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Lineup tries many sources that differ a little. It only sifts them: what passes here must still pass Submit.
// It is for one goroutine.
type Lineup struct {
	judge    *Judge
	problem  *problem.Problem
	language *runner.Language
	sources  []string
	// batches is nil if every source must be compiled alone.
	batches *runner.Lineup
	trials  map[*runner.Program]*Trial
	// alone is the trial of sources[aloneAt], which no batch holds.
	alone   *Trial
	aloneAt int
}

// BeginLineup readies sources that each differ a little from the original. They are built in batches, as they are
// first judged, so the likeliest should come first. The lineup must be closed.
func (j *Judge) BeginLineup(
	ctx context.Context, p *problem.Problem, original Solution, sources []string,
) (*Lineup, error) {
	language, err := j.usable(ctx, original.Language)
	if err != nil {
		return nil, err
	}
	l := &Lineup{judge: j, problem: p, language: language, sources: sources, trials: map[*runner.Program]*Trial{}}
	frame := p.Frames[original.Language]
	if len(frame.Files) > 0 {
		return l, nil
	}
	program.RelyOnFiles(ctx, p)
	framed := make([]string, len(sources))
	for i, source := range sources {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		framed[i] = l.framed(source, frame)
	}
	plainStreams := p.Interactor == nil && p.InputFile == "" && p.OutputFile == ""
	l.batches = language.Lineup(p.Signature, plainStreams, l.framed(original.Source, frame), framed)
	return l, nil
}

func (l *Lineup) framed(source string, frame problem.Frame) string {
	source = l.language.Syntax.Clean(source)
	if !l.problem.Signature.IsStreams() {
		return source
	}
	alone := lang.Sources{Files: map[string]string{"": source}}
	return program.Framed(alone, problem.Frame{Before: frame.Before, After: frame.After}).Files[""]
}

// IsCheap reports whether a source shares its build with others. Any other costs a compile of its own.
func (l *Lineup) IsCheap(source int) bool { return l.batches != nil && l.batches.Holds(source) }

// Judge runs one of the sources on a case, within a limit on CPU time. The verdict may be CompileError.
// A batch has lines of its own, so the attempt's message is not for a learner.
func (l *Lineup) Judge(ctx context.Context, source int, c TestCase, limit time.Duration) (Attempt, error) {
	if l.batches == nil {
		return l.judgeAlone(ctx, source, c, limit)
	}
	seat, err := l.batches.Seat(ctx, source)
	if err != nil {
		return Attempt{}, err
	}
	if seat.Program == nil {
		return l.judgeAlone(ctx, source, c, limit)
	}
	t := l.trialOf(seat.Program)
	if t.Compiled() {
		t.TimeLimit = t.session.Choose(seat.Choice, limit)
	}
	return t.Judge(ctx, c)
}

func (l *Lineup) trialOf(batch *runner.Program) *Trial {
	if l.trials[batch] == nil {
		t := &Trial{Problem: l.problem, language: describe(l.language), program: batch}
		t.pastingNote = func() phrase.Text { return phrase.Text{} }
		t.limit(problem.Group{})
		l.trials[batch] = t
	}
	return l.trials[batch]
}

func (l *Lineup) judgeAlone(ctx context.Context, source int, c TestCase, limit time.Duration) (Attempt, error) {
	if l.alone == nil || l.aloneAt != source {
		t, err := l.judge.Begin(ctx, l.problem, Solution{Language: l.language.ID, Source: l.sources[source]}, lang.Plain)
		if err != nil {
			return Attempt{}, err
		}
		l.closeAlone()
		l.alone, l.aloneAt = t, source
	}
	l.alone.TimeLimit = limit
	return l.alone.Judge(ctx, c)
}

func (l *Lineup) closeAlone() {
	if l.alone != nil {
		l.alone.Close()
	}
}

// Close ends the lineup's sandboxes.
func (l *Lineup) Close() {
	l.closeAlone()
	for _, t := range l.trials {
		t.Close()
	}
}
