// Package declare reads a function or a class problem from its signature and its constraints.
package declare

// THE BODIES IN THIS FILE ARE TEMPORARY: it fixes the API while they are written.

import (
	"errors"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// Declaration is what follows from a signature and its constraints.
type Declaration struct {
	Signature value.Signature
	Bounds    problem.Bounds
	// Rules state what Validate demands beyond Bounds, in Markdown.
	Rules []phrase.Text
	// Plans and Growth name "edges", "largest" and "random".
	Plans  []problem.Plan
	Growth []string
	// Notes tell the author, in Markdown, which bounds were assumed and which the generators cannot reach.
	Notes []phrase.Text
}

// Parse reads a declaration. An error is a phrase.Text that names the line and the way out.
func Parse(signature, constraints string) (*Declaration, error) {
	return nil, errors.New("not written yet")
}

// Validate returns a phrase.Text naming the first bound or rule that in breaks.
func (d *Declaration) Validate(in value.Input) error { return d.Bounds.Check(in) }

// Generate makes the same valid input whenever its arguments are the same.
func (d *Declaration) Generate(generator string, seed uint64, size int) (value.Input, error) {
	return value.Input{}, errors.New("not written yet")
}

// Help gives the syntax in brief, as Markdown.
func Help() phrase.Text { return phrase.Text{} }
