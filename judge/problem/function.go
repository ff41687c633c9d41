package problem

import (
	"reflect"

	"github.com/duipai-oj/duipai/judge/value"
)

// Args are a function's arguments as Go values: int, int64 for a long,
// float64, bool, byte for a char, string, slices of those, *value.ListNode
// and *value.TreeNode.
type Args []any

// Generators are a function problem's generators, each named for what it exposes.
type Generators map[string]Generator[Args]

// Spec declares a problem whose solution is one function.
type Spec struct {
	About
	Method  string
	Params  Params
	Returns Shape
	// Mutates names the parameter that is judged when nothing is returned.
	Mutates string
	Rules   Rules
	// Reference is a Go function with the declared signature.
	Reference any
	// Checker replaces check.Equal where several answers are right. It takes the
	// arguments, then the expected and the actual answer, and returns an error:
	// a phrase.Text says why the actual one is wrong, and any other is its own failure.
	Checker any
	// Edges are chosen hidden inputs, in notation.
	Edges      []string
	Generators Generators
	// Growth names the generators whose inputs are worst cases at any size.
	Growth []string
}

// Function makes the problem that spec declares. It panics if a function in
// spec does not fit the declared signature.
func Function(spec Spec) *Problem {
	function := Method{Name: spec.Method, Params: spec.Params, Returns: spec.Returns}.function()
	function.Mutates = spec.Mutates
	b := newBuiltin(&Problem{
		About:       spec.About,
		Signature:   value.Signature{Function: function},
		Bounds:      Bounds{Params: spec.Params},
		Edges:       spec.Edges,
		Growth:      spec.Growth,
		ManyAnswers: spec.Checker != nil,
	})
	paramTypes := nativeTypes(function.Params)

	addGenerators(b, spec.Generators, func(natives Args) (value.Input, error) {
		args, err := fromNativeArgs(function, natives)
		return value.Input{Args: args}, err
	})
	for _, rule := range spec.Rules {
		holds := mustBeFunc("a rule of "+spec.Slug, rule.Holds, paramTypes, reflect.TypeFor[bool]())
		b.addRule(rule, func(in value.Input) bool { return holds.Call(toNativeArgs(function.Params, in.Args))[0].Bool() })
	}
	reference := mustBeFunc("the reference of "+spec.Slug, spec.Reference, paramTypes, resultTypes(function.Returns)...)
	b.solve = func(in value.Input) value.Value {
		args := toNativeArgs(function.Params, in.Args)
		results := reference.Call(args)
		if i := function.Mutated(); i >= 0 {
			return fromNative(args[i])
		}
		return fromNative(results[0])
	}
	if spec.Checker != nil {
		answer := function.Answer()
		checker := mustBeFunc("the checker of "+spec.Slug, spec.Checker,
			append(paramTypes, nativeType(answer), nativeType(answer)), reflect.TypeFor[error]())
		b.check = func(in value.Input, expected, actual value.Value) error {
			args := append(toNativeArgs(function.Params, in.Args), toNative(answer, expected), toNative(answer, actual))
			rejection, _ := checker.Call(args)[0].Interface().(error)
			return rejection
		}
	}
	return b.problem
}
