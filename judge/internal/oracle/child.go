// Package oracle runs a built-in problem's code in a child process. On input that
// the problem did not generate, that code may run for any length of time, and
// unlike a goroutine a process can be killed.
package oracle

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"

	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// childFlag is one that no program knows, so one that forgets Serve fails instead of starting over.
const childFlag = "-duipai-oracle"

type operation int

const (
	validate operation = iota
	solve
	check
)

type request struct {
	Operation               operation
	Slug                    string
	Input, Expected, Actual []byte
}

type response struct {
	Invalid phrase.Text
	Failure string
	Answer  []byte
	Ruling  problem.Ruling
}

// Serve returns at once, unless this process is the child. find returns a built-in problem, or nil.
func Serve(find func(slug string) *problem.Problem) {
	if len(os.Args) != 2 || os.Args[1] != childFlag {
		return
	}
	requests, responses := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	os.Stdout = os.Stderr // A stray print in a problem must not garble the responses.
	for {
		// Reading goes on during the work, so that the child ends as soon as its parent does.
		var r request
		if requests.Decode(&r) != nil {
			os.Exit(0)
		}
		go func() {
			answer, err := r.perform(find(r.Slug))
			if err != nil {
				answer = response{Failure: err.Error()}
			}
			if responses.Encode(answer) != nil {
				os.Exit(1)
			}
		}()
	}
}

func (r request) perform(p *problem.Problem) (response, error) {
	if p == nil {
		return response{}, fmt.Errorf("%s was not given to judge.ServeOracle", r.Slug)
	}
	ctx, signature := context.Background(), p.Signature
	in, err := wire.DecodeInput(signature, r.Input)
	if err != nil {
		return response{}, err
	}
	switch r.Operation {
	case validate:
		err := p.Validate(ctx, in)
		if reason, invalid := errors.AsType[phrase.Text](err); invalid {
			return response{Invalid: reason}, nil
		}
		return response{}, err
	case solve:
		answer, err := p.Solve(ctx, in)
		if err != nil {
			return response{}, err
		}
		return response{Answer: wire.EncodeAnswer(signature, in, answer)}, nil
	default:
		expected, expectedErr := wire.DecodeAnswer(signature, in, r.Expected)
		actual, actualErr := wire.DecodeAnswer(signature, in, r.Actual)
		if err := errors.Join(expectedErr, actualErr); err != nil {
			return response{}, err
		}
		ruling, err := p.Check(ctx, in, expected, actual)
		return response{Ruling: ruling}, err
	}
}
