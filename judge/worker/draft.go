package worker

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

const keptDrafts = 8

// Drafts keeps the drafts that were made ready last, so that trying one again does not answer its tests again.
type Drafts struct {
	ready *lru.Cache[[sha256.Size]byte, readyDraft]
}

type readyDraft struct {
	completed *pack.Package
	problem   *problem.Problem
}

// NewDrafts makes an empty cache.
func NewDrafts() *Drafts {
	ready, _ := lru.New[[sha256.Size]byte, readyDraft](keptDrafts) // only a size below one fails
	return &Drafts{ready}
}

// Forget empties the cache, whose answers are files that a sweep may take.
func (d *Drafts) Forget() { d.ready.Purge() }

func (w Worker) problemOf(ctx context.Context, task Task) (*problem.Problem, error) {
	if task.Draft == nil {
		return w.Problem(ctx, task.Problem, task.Revision)
	}
	ready, err := w.prepare(ctx, task.Draft)
	return ready.problem, err
}

func (w Worker) prepare(ctx context.Context, draft *pack.Package) (ready readyDraft, err error) {
	encoded, err := json.Marshal(draft)
	if err != nil {
		return ready, err
	}
	key := sha256.Sum256(encoded)
	if w.Drafts != nil {
		if ready, found := w.Drafts.ready.Get(key); found {
			return ready, nil
		}
	}
	if ready.completed, err = w.Judge.Complete(ctx, draft, w.Files); err == nil {
		ready.problem, err = w.Judge.Load(ready.completed, w.Files)
	}
	if err == nil && w.Drafts != nil {
		w.Drafts.ready.Add(key, ready)
	}
	return ready, asRefusal(err)
}

// asRefusal makes an *InputError of a message for people.
func asRefusal(err error) error {
	if reason, ok := errors.AsType[phrase.Text](err); ok {
		return &judge.InputError{Reason: reason}
	}
	return err
}

func (w Worker) complete(ctx context.Context, task Task) (Outcome, error) {
	ready, err := w.prepare(ctx, task.Draft)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Package: ready.completed}
	if task.Kind == Complete {
		return outcome, nil
	}
	if task.Kind == ProveScores {
		return w.proveImport(ctx, ready.completed, task.Draft.HasAllAnswers())
	}
	outcome.Tests, err = w.proveJudgeable(ctx, ready, task.Tests)
	if err != nil {
		return Outcome{}, err
	}
	if err := w.proveScores(ctx, ready.problem, outcome.Tests); err != nil {
		return Outcome{}, err
	}
	outcome.Offers, err = w.recheck(ctx, ready.problem, task.Offers)
	return outcome, err
}

func (w Worker) proveImport(ctx context.Context, completed *pack.Package, hasAllAnswers bool) (Outcome, error) {
	proved, err := w.Judge.ProveImport(ctx, completed, w.Files, hasAllAnswers)
	if err != nil {
		return Outcome{}, err
	}
	return Outcome{Package: proved.Package, Note: proved.Note}, refusalFor(proved.Faults)
}

func (w Worker) proveScores(ctx context.Context, p *problem.Problem, added []judge.Test) error {
	faults, err := w.Judge.ScoreFaults(ctx, p, added)
	if err != nil {
		return err
	}
	return refusalFor(faults)
}

// proveJudgeable goes on where Complete stops: to the programs that only typed inputs need, and to the added tests,
// which it returns with their answers.
func (w Worker) proveJudgeable(ctx context.Context, ready readyDraft, added []judge.Test) ([]judge.Test, error) {
	p := ready.problem
	var causes []phrase.Text
	// The first test takes the validators, the reference and the checker through compiling and running.
	// Learners run the samples, so each must keep the constraints.
	var tried []pack.Test
	for _, test := range ready.completed.Tests {
		if !test.Input.IsZero() && (tried == nil || test.Sample) {
			tried = append(tried, test)
		}
	}
	vetted, err := w.Judge.Vet(ctx, p, w.Files, tried)
	if err != nil {
		return nil, err
	}
	for _, test := range vetted {
		if !test.Fault.IsZero() {
			causes = append(causes, phrase.New("test %s: %s", "测试 %s：%s", test.Name, test.Fault))
		}
	}
	fitting, misfits, err := w.fitTests(ctx, p, added)
	if err != nil {
		return nil, err
	}
	return fitting, refusalFor(append(causes, misfits...))
}

// refusalFor puts each cause on a line of its own, and is nil if there are none.
func refusalFor(causes []phrase.Text) error {
	if len(causes) == 0 {
		return nil
	}
	return &judge.InputError{Reason: phrase.Join("\n", causes...)}
}
