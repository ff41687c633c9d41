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

// Spec is the Go code of a problem whose solution is one function. Only Reference is required.
type Spec struct {
	Rules Rules
	// Reference is a Go function with the declared signature.
	Reference any
	// Checker replaces the comparison where several answers are right. It takes the
	// arguments, then the expected and the actual answer, and returns an error:
	// a phrase.Text says why the actual one is wrong, and any other is its own failure.
	Checker any
	// Edges are chosen hidden inputs that are too many or too long to write out. They follow those in the data.
	Edges []string
	// Generators, unless nil, replace those that follow from the constraints.
	Generators Generators
	// Growth names the generators whose inputs are worst cases at any size.
	Growth []string
}

// Function makes the Code of a function problem.
func Function(spec Spec) Code {
	return func(signature value.Signature) (*Functions, error) {
		function := signature.Function
		f := &Functions{Edges: spec.Edges, Growth: spec.Growth}
		addGenerators(f, spec.Generators, func(natives Args) (value.Input, error) {
			args, err := fromNativeArgs(function, natives)
			return value.Input{Args: args}, err
		})
		for _, rule := range spec.Rules {
			holds, err := funcOf("a rule", rule.Holds, nativeTypes(function.Params), reflect.TypeFor[bool]())
			if err != nil {
				return nil, err
			}
			f.addRule(rule, func(in value.Input) bool {
				return holds.Call(toNativeArgs(function.Params, in.Args))[0].Bool()
			})
		}
		if err := f.setReference(function, spec.Reference); err != nil {
			return nil, err
		}
		if spec.Checker == nil {
			return f, nil
		}
		return f, f.setChecker(function, spec.Checker)
	}
}

func (f *Functions) setReference(function value.Function, native any) error {
	reference, err := funcOf("the reference", native, nativeTypes(function.Params), resultTypes(function.Returns)...)
	if err != nil {
		return err
	}
	f.solve = func(in value.Input) (value.Value, error) {
		args := toNativeArgs(function.Params, in.Args)
		results := reference.Call(args)
		if i := function.Mutated(); i >= 0 {
			return fromNative(args[i]), nil
		}
		return fromNative(results[0]), nil
	}
	return nil
}

func (f *Functions) setChecker(function value.Function, native any) error {
	answer := function.Answer()
	takes := append(nativeTypes(function.Params), nativeType(answer), nativeType(answer))
	checker, err := funcOf("the checker", native, takes, reflect.TypeFor[error]())
	if err != nil {
		return err
	}
	f.check = func(in value.Input, expected, actual value.Value) error {
		args := append(toNativeArgs(function.Params, in.Args), toNative(answer, expected), toNative(answer, actual))
		rejection, _ := checker.Call(args)[0].Interface().(error)
		return rejection
	}
	return nil
}
