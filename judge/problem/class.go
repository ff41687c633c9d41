package problem

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/duipai-oj/duipai/judge/value"
)

// Calls is a class's input as Go values.
type Calls struct {
	// New holds the constructor's arguments.
	New  Args
	Then []Call
}

// Add appends a call.
func (c *Calls) Add(method string, args ...any) {
	c.Then = append(c.Then, Call{Method: method, Args: args})
}

// Call is one call of a method.
type Call struct {
	Method string
	Args   Args
}

// ClassGenerators are a class problem's generators, each named for what it exposes.
type ClassGenerators map[string]Generator[Calls]

// ClassSpec is the Go code of a problem whose solution is a class driven by calls. Only Reference is required.
type ClassSpec struct {
	Rules Rules
	// Reference is a Go constructor whose result has the methods, capitalised.
	Reference any
	// Checker replaces the comparison. It gets one result for each of calls.Then,
	// nil where the method returns nothing, and returns as a Spec's does.
	Checker func(calls Calls, expected, actual []any) error
	// Edges, Generators and Growth are as in a Spec.
	Edges      []string
	Generators ClassGenerators
	Growth     []string
}

// Class makes the Code of a class problem.
func Class(spec ClassSpec) Code {
	return func(signature value.Signature) (*Functions, error) {
		c := class{signature}
		f := &Functions{Edges: spec.Edges, Growth: spec.Growth}
		addGenerators(f, spec.Generators, c.toInput)
		for _, rule := range spec.Rules {
			holds, fits := rule.Holds.(func(Calls) bool)
			if !fits {
				return nil, fmt.Errorf("a rule must be a %T, but is a %T", holds, rule.Holds)
			}
			f.addRule(rule, func(in value.Input) bool { return holds(c.toCalls(in)) })
		}
		constructor, err := c.constructorOf(spec.Reference)
		if err != nil {
			return nil, err
		}
		f.solve = func(in value.Input) (value.Value, error) { return c.drive(constructor, in), nil }
		if spec.Checker != nil {
			f.check = func(in value.Input, expected, actual value.Value) error {
				return spec.Checker(c.toCalls(in), c.toResults(in, expected), c.toResults(in, actual))
			}
		}
		return f, nil
	}
}

// class converts between a class's values and their Go forms.
type class struct{ value.Signature }

func (c class) method(name string) value.Function { return c.Methods[c.MethodIndex(name)] }

func exported(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func (c class) constructorOf(reference any) (reflect.Value, error) {
	signature := reflect.TypeOf(reference)
	if signature == nil || signature.Kind() != reflect.Func || signature.NumOut() != 1 {
		return reflect.Value{}, fmt.Errorf("the reference must be a constructor, but is a %T", reference)
	}
	object := signature.Out(0)
	for _, method := range c.Methods {
		found, ok := object.MethodByName(exported(method.Name))
		if !ok {
			return reflect.Value{}, fmt.Errorf("the reference has no method %s", exported(method.Name))
		}
		takes := append([]reflect.Type{object}, nativeTypes(method.Params)...)
		_, err := funcOf(found.Name+" of the reference", found.Func.Interface(), takes, resultTypes(method.Returns)...)
		if err != nil {
			return reflect.Value{}, err
		}
	}
	return funcOf("the reference", reference, nativeTypes(c.Params), object)
}

func (c class) drive(constructor reflect.Value, in value.Input) value.Value {
	object := constructor.Call(toNativeArgs(c.Params, in.Args))[0]
	bound := map[string]reflect.Value{}
	for _, method := range c.Methods {
		bound[method.Name] = object.MethodByName(exported(method.Name))
	}
	answer := make([]value.Value, 1+len(in.Calls))
	for i, call := range in.Calls {
		if results := bound[call.Method].Call(toNativeArgs(c.method(call.Method).Params, call.Args)); len(results) > 0 {
			answer[1+i] = fromNative(results[0])
		}
	}
	return answer
}

func (c class) toInput(calls Calls) (in value.Input, err error) {
	if in.Args, err = fromNativeArgs(c.Function, calls.New); err != nil {
		return value.Input{}, err
	}
	for _, call := range calls.Then {
		if c.MethodIndex(call.Method) < 0 {
			return value.Input{}, fmt.Errorf("%s has no method %q", c.Name, call.Method)
		}
		args, err := fromNativeArgs(c.method(call.Method), call.Args)
		if err != nil {
			return value.Input{}, err
		}
		in.Calls = append(in.Calls, value.Call{Method: call.Method, Args: args})
	}
	return in, nil
}

func (c class) toCalls(in value.Input) Calls {
	natives := func(params []value.Param, values []value.Value) (args Args) {
		for _, native := range toNativeArgs(params, values) {
			args = append(args, native.Interface())
		}
		return args
	}
	calls := Calls{New: natives(c.Params, in.Args), Then: make([]Call, len(in.Calls))}
	for i, call := range in.Calls {
		calls.Then[i] = Call{Method: call.Method, Args: natives(c.method(call.Method).Params, call.Args)}
	}
	return calls
}

func (c class) toResults(in value.Input, answer value.Value) []any {
	results := make([]any, len(in.Calls))
	for i, result := range answer.([]value.Value)[1:] {
		if result != nil {
			results[i] = toNative(c.method(in.Calls[i].Method).Returns, result).Interface()
		}
	}
	return results
}
