package worker

import (
	"context"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

func (w Worker) vet(ctx context.Context, task Task) (Outcome, error) {
	p, err := w.vetterOf(ctx, task)
	if err != nil {
		return Outcome{}, asRefusal(err)
	}
	var tests []judge.VettedTest
	if task.Kind == Generate {
		tests, err = w.Judge.Generate(ctx, p, w.Files, task.Batch)
	} else {
		tests, err = w.Judge.Vet(ctx, p, w.Files, task.Unvetted)
	}
	if err != nil {
		return Outcome{}, asRefusal(err)
	}
	vetted := make([]Vetted, len(tests))
	for i, test := range tests {
		vetted[i] = Vetted{VettedTest: test, Derived: task.Kind == Generate || task.Unvetted[i].Answer.IsZero()}
		if task.Draft != nil || !test.Fault.IsZero() || test.Input.Size > value.MaxTextBytes {
			continue
		}
		input, err := w.Files.Read(test.Input)
		if err == nil {
			vetted[i].SameAs, err = w.Judge.SameAs(ctx, p, input)
		}
		if err != nil {
			return Outcome{}, err
		}
	}
	return Outcome{Vetted: vetted}, nil
}

// vetterOf leaves a draft's present tests out, so that a faulty one does not stand in the way of better ones.
func (w Worker) vetterOf(ctx context.Context, task Task) (*problem.Problem, error) {
	if task.Draft == nil {
		return w.Problem(ctx, task.Problem, task.Revision)
	}
	bare := *task.Draft
	bare.Tests, bare.Groups = nil, nil
	return w.Judge.Load(&bare, w.Files)
}
