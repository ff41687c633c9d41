package catalog

import (
	"context"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// MaxInputBytes bounds the typed input of one request.
const MaxInputBytes = value.MaxTextBytes

// CheckInputSize refuses the texts of one request if together they are too long.
func CheckInputSize(field string, texts ...string) error {
	total := 0
	for _, text := range texts {
		total += len(text)
	}
	if total > MaxInputBytes {
		return refusal.New(refusal.TooLarge, "the input is %d bytes, but a request may hold at most %d MiB",
			"输入共 %d 字节，而每个请求最多 %d MiB", total, MaxInputBytes>>20).At(field)
	}
	return nil
}

// CheckShortInput refuses a malformed input with no wait for a worker. A long one is
// left to the worker, whose slot bounds how many are held in memory as values at once.
func CheckShortInput(p *problem.Problem, input string) error {
	const short = 256 << 10
	if len(input) > short {
		return nil
	}
	_, err := p.Parse(input)
	return err
}

// Answer has a worker validate a typed input and the reference answer it. expected may be blank.
// What can be refused without running the problem's code is refused first, with no wait for a worker.
func (s *Service) Answer(ctx context.Context, viewer access.Viewer, p Entry, input, expected string) (worker.Candidate, error) {
	if err := CheckInputSize("input", input, expected); err != nil {
		return worker.Candidate{}, err
	}
	if err := p.RequireJudgeable(); err != nil {
		return worker.Candidate{}, err
	}
	if err := CheckShortInput(p.Problem, input); err != nil {
		return worker.Candidate{}, &refusal.Error{Kind: refusal.Invalid, Field: "input", Text: phrase.Of(err)}
	}
	if err := s.RequireIsolation(); err != nil {
		return worker.Candidate{}, err
	}
	outcome, err := s.workers.Do(ctx, viewer.ID, p.Task(worker.Task{Kind: worker.Answer, Input: input, TypedAnswer: expected}))
	switch refused := outcome.Refusal; {
	case err != nil:
		return worker.Candidate{}, err
	case outcome.Failure != "":
		return worker.Candidate{}, refusal.New(refusal.Unavailable, "the judge failed on this input; admins can see why among the judge's faults",
			"评测系统处理该输入时出错；管理员可在评测故障中查看原因")
	case refused == nil:
		return *outcome.Candidate, nil
	case refused.Typed == "":
		return worker.Candidate{}, &refusal.Error{Kind: refusal.Invalid, Field: "input", Text: refused.Reason}
	default:
		return worker.Candidate{}, &refusal.Error{
			Kind: refusal.Invalid, Field: "expected", Text: refused.Reason, Reference: refused.Reference, Typed: refused.Typed,
		}
	}
}
