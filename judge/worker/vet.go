package worker

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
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
		if test.Fault.IsZero() {
			if err := w.identify(ctx, p, &vetted[i]); err != nil {
				return Outcome{}, err
			}
		}
	}
	return Outcome{Vetted: vetted}, nil
}

// identify finds what tells a valid test from those that the problem has. Stored ones are told by their files'
// hashes, and generated ones are compared only where no program has to make them.
func (w Worker) identify(ctx context.Context, p *problem.Problem, test *Vetted) error {
	comparesGenerated := !p.Costly && !p.NoReference
	if !comparesGenerated && p.Signature.IsStreams() {
		return nil
	}
	if max(test.Input.Size, test.Answer.Size) > value.MaxTextBytes {
		test.Fault = phrase.New("an input or an answer of this problem may hold at most %d MiB", "本题的输入或答案最多 %d MiB", value.MaxTextBytes>>20)
		return nil
	}
	input, err := w.Files.Read(test.Input)
	if err != nil {
		return err
	}
	if !p.Signature.IsStreams() {
		test.NotationHash = fmt.Sprintf("%x", sha256.Sum256([]byte(strings.TrimSuffix(input, "\n"))))
	}
	if comparesGenerated {
		test.SameAs, err = w.Judge.TestWithInput(ctx, p, input)
	}
	if reason, ok := errors.AsType[phrase.Text](err); ok {
		test.Fault, err = reason, nil
	}
	return err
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
