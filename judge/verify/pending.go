// Package verify answers whether a problem is fit to publish.
// THIS FILE IS TEMPORARY: it fixes the API while the bodies are written.
package verify

import (
	"context"
	"errors"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Options choose the slow parts.
type Options struct {
	// Mutate also judges small mutations of accepted solutions.
	Mutate bool `json:"mutate"`
	// Added are the tests that admins added.
	Added []judge.Test `json:"added"`
}

// Section is one part of the report. It is sound when it has no faults.
type Section struct {
	Title  phrase.Text   `json:"title"`
	Faults []phrase.Text `json:"faults"`
	// Notes hold figures, and what could not be checked on this host.
	Notes []phrase.Text `json:"notes"`
}

// Survivor is a mutation that the tests accept.
type Survivor struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Before string `json:"before"`
	After  string `json:"after"`
	// Witness is an input on which it is wrong, which makes it a real hole; without one it may be equivalent.
	Witness string `json:"witness,omitempty"`
}

// Mutation is the outcome of a mutation run.
type Mutation struct {
	Tried     int        `json:"tried"`
	Caught    int        `json:"caught"`
	Survivors []Survivor `json:"survivors"`
}

// Report gathers every fault of one problem.
type Report struct {
	Slug     string    `json:"slug"`
	Sections []Section `json:"sections"`
	Mutation *Mutation `json:"mutation,omitempty"`
}

// Sound reports whether no section has a fault.
func (r Report) Sound() bool { return false }

// Problem makes the health report, in up to a few minutes. An error means that it could not be made.
func Problem(ctx context.Context, j *judge.Judge, p *problem.Problem, options Options) (Report, error) {
	return Report{}, errors.New("not written yet")
}
