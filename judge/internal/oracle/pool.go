package oracle

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/idle"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	// idleLife is how long a child waits for more work before its memory is given back.
	idleLife = time.Minute
	// patience is what one call gets.
	patience = 5 * time.Second
)

var errOverdue = phrase.New("checking and answering this input took more than %v; try a simpler one",
	"校验并求解此输入超过了 %v；请换一个更简单的输入", patience)

// IsRefusal reports whether an error finds fault with an input. To run out of time does not, since a busy host
// must not decide which tests a problem has.
func IsRefusal(err error) bool {
	reason, isReason := errors.AsType[phrase.Text](err)
	return isReason && reason != errOverdue
}

// Pool keeps children between calls. The zero Pool is ready, and safe for concurrent use.
type Pool struct {
	idle.Pool[struct{}, *child]
}

type child struct {
	process   *exec.Cmd
	requests  *gob.Encoder
	responses *gob.Decoder
}

// take returns an idle child, or else starts one.
func (p *Pool) take() (*child, error) {
	if c, found := p.Take(struct{}{}); found {
		return c, nil
	}
	process := exec.Command("/proc/self/exe", childFlag) //nolint:noctx // It outlives the call that starts it.
	process.Stderr = os.Stderr
	requests, inErr := process.StdinPipe()
	responses, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	return &child{process: process, requests: gob.NewEncoder(requests), responses: gob.NewDecoder(responses)}, process.Start()
}

func (c *child) Close() {
	_ = c.process.Process.Kill()
	_ = c.process.Wait()
}

func (p *Pool) ask(ctx context.Context, r request) (response, error) {
	if err := context.Cause(ctx); err != nil {
		return response{}, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errOverdue)
	defer cancel()
	c, err := p.take()
	if err != nil {
		return response{}, fmt.Errorf("starting the oracle: %w", err)
	}
	spare := context.AfterFunc(ctx, func() { _ = c.process.Process.Kill() })
	var answer response
	if err = c.requests.Encode(r); err == nil {
		err = c.responses.Decode(&answer)
	}
	switch {
	case !spare():
		c.Close()
		return response{}, context.Cause(ctx)
	case err != nil:
		c.Close()
		return response{}, fmt.Errorf("the oracle died on %s (%v): %w", r.Slug, c.process.ProcessState, err)
	}
	p.Keep(struct{}{}, c, idleLife)
	if answer.Failure != "" {
		return response{}, errors.New(answer.Failure)
	}
	return answer, nil
}

// Guard returns a built-in problem's code as operations that end when their context does, or their time is up.
// Generate, which takes nothing from outside, stays in this process.
func (p *Pool) Guard(slug string, signature value.Signature, code problem.Operations) problem.Operations {
	return guarded{Operations: code, pool: p, slug: slug, signature: signature}
}

type guarded struct {
	problem.Operations
	pool      *Pool
	slug      string
	signature value.Signature
}

func (g guarded) request(op operation, in value.Input) request {
	return request{Operation: op, Slug: g.slug, Input: wire.EncodeInput(g.signature, in)}
}

func (g guarded) Validate(ctx context.Context, in value.Input) error {
	answer, err := g.pool.ask(ctx, g.request(validate, in))
	if err == nil && !answer.Invalid.IsZero() {
		return answer.Invalid
	}
	return err
}

func (g guarded) Solve(ctx context.Context, in value.Input) (value.Value, error) {
	answer, err := g.pool.ask(ctx, g.request(solve, in))
	if err != nil {
		return nil, err
	}
	return wire.DecodeAnswer(g.signature, in, answer.Answer)
}

func (g guarded) Check(ctx context.Context, in value.Input, expected, actual value.Value) (problem.Ruling, error) {
	r := g.request(check, in)
	r.Expected, r.Actual = wire.EncodeAnswer(g.signature, in, expected), wire.EncodeAnswer(g.signature, in, actual)
	answer, err := g.pool.ask(ctx, r)
	return answer.Ruling, err
}
