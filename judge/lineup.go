package judge

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Lineup tries many sources that differ a little. It only sifts them: what passes here must still pass Submit.
type Lineup struct {
	judge    *Judge
	problem  *problem.Problem
	language string
	sources  []string
	// current is the trial of sources[at].
	current *Trial
	at      int
}

// BeginLineup readies sources that each differ a little from the original. The lineup must be closed.
func (j *Judge) BeginLineup(
	_ context.Context, p *problem.Problem, original Solution, sources []string,
) (*Lineup, error) {
	return &Lineup{judge: j, problem: p, language: original.Language, sources: sources}, nil
}

// IsCheap reports whether a source shares its build with others. Any other costs a compile of its own.
func (l *Lineup) IsCheap(int) bool { return false }

// Judge runs one of the sources on a case, within a limit on CPU time. The verdict may be CompileError.
func (l *Lineup) Judge(ctx context.Context, source int, c TestCase, limit time.Duration) (Attempt, error) {
	if l.current == nil || l.at != source {
		l.Close()
		t, err := l.judge.Begin(ctx, l.problem, Solution{Language: l.language, Source: l.sources[source]}, lang.Plain)
		if err != nil {
			return Attempt{}, err
		}
		l.current, l.at = t, source
	}
	l.current.TimeLimit = limit
	return l.current.Judge(ctx, c)
}

// Close ends the lineup's sandbox.
func (l *Lineup) Close() {
	if l.current != nil {
		l.current.Close()
	}
	l.current = nil
}
