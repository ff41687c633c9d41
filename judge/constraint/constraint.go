// Package constraint is the judge's only idea of bounds. It reads a problem's
// constraints, and from them follow their wording in the statement, the validator,
// the generators, the inputs tried for a counterexample and the shrinker's limits.
//
// Every length and every integer of an input is a quantity. Constraints bound
// quantities and tie them to each other by differences, such as k ≤ nums.length.
// Such a system can be solved one quantity at a time without going back, which
// is how the generators choose an input's dimensions before they fill it in.
package constraint

import (
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Set is a signature with its constraints. It may be used from many goroutines.
type Set struct {
	Signature value.Signature
	// Params belong to the function, or to the constructor.
	Params []*Shape
	// Calls has only a length: the number of calls after the constructor. It is nil for a function.
	Calls *Shape
	// Plans and Growth name "edges", "largest" and "random".
	Plans  []Plan
	Growth []string
	// Notes tell the author, in Markdown, what was assumed, narrowed or read in another way than it was written.
	Notes []phrase.Text

	model *model
	// targets are what "edges" aims at, ordered by size.
	targets []target
	// top is the size from which inputs grow no further.
	top int
	// fallback is known to give a valid input.
	fallback recipe
}

// Parse reads the constraints of a signature. An error is a phrase.Text that names the line and the way out.
func Parse(signature value.Signature, constraints string) (*Set, error) {
	m, err := newModel(signature)
	if err != nil {
		return nil, err
	}
	if err := m.read(constraints); err != nil {
		return nil, err
	}
	if err := m.settle(); err != nil {
		return nil, err
	}
	d := &Set{Signature: m.signatureWithBigLongs(), Params: m.scopes[0], model: m}
	if m.calls != nil {
		d.Calls = &Shape{Name: m.calls.name, length: m.calls}
	}
	if err := d.plan(); err != nil {
		return nil, err
	}
	d.Notes = m.notes
	return d, nil
}

// ParamsOf returns the parameters of one of the class's methods.
func (d *Set) ParamsOf(method string) []*Shape {
	return d.model.scopes[d.model.scopeOf(method)]
}
