package value

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// calls reads a class's input: the names called, then a list of arguments for each.
func (p *parser) calls(s Signature) (Input, error) {
	called, err := p.calledFunctions(s)
	if err != nil {
		return Input{}, err
	}
	p.take(',')
	p.root = "arguments"
	lists, err := p.oneForEach(called, p.argumentList)
	if err != nil {
		return Input{}, err
	}
	in := Input{Args: lists[0].([]Value)}
	for i := 1; i < len(called); i++ {
		in.Calls = append(in.Calls, Call{Method: called[i].Name, Args: lists[i].([]Value)})
	}
	return in, nil
}

func (p *parser) calledFunctions(s Signature) ([]*Function, error) {
	p.root = "calls"
	var called []*Function
	_, err := p.sequence(func(i int) (Value, error) {
		name, err := p.str()
		switch method := s.MethodIndex(name); {
		case err != nil:
			return nil, err
		case i == 0 && name == s.Name:
			called = append(called, &s.Function)
		case i > 0 && method >= 0:
			called = append(called, &s.Methods[method])
		default:
			return nil, p.fault(phrase.New("is %s, but must be %s", "为 %s，但必须是 %s", Abbreviate(Format(name)), callable(s, i)))
		}
		return nil, nil
	})
	if err == nil && len(called) == 0 {
		err = p.fault(phrase.New("must start with %q", "必须以 %q 开头", s.Name))
	}
	return called, err
}

// callable lists the names that may stand at a position among the calls.
func callable(s Signature, position int) string {
	if position == 0 {
		return Format(s.Name)
	}
	names := make([]string, len(s.Methods))
	for i, method := range s.Methods {
		names[i] = Format(method.Name)
	}
	return strings.Join(names, " / ")
}

func (p *parser) argumentList(function *Function) (Value, error) {
	wrongCount := func() error {
		return p.fault(phrase.New("does not fit %s(%s)", "与 %s(%s) 不符", function.Name, paramNames(function.Params)))
	}
	args, err := p.sequence(func(i int) (Value, error) {
		if i >= len(function.Params) {
			return nil, wrongCount()
		}
		return p.value(function.Params[i].Type)
	})
	if err == nil && len(args) != len(function.Params) {
		err = wrongCount()
	}
	return args, err
}

// results reads a class's answer.
func (p *parser) results(s Signature, calls []Call) (Value, error) {
	called := []*Function{&s.Function}
	for _, call := range calls {
		called = append(called, &s.Methods[s.MethodIndex(call.Method)])
	}
	p.root = "answer"
	return p.oneForEach(called, func(function *Function) (Value, error) { return p.value(function.Returns) })
}

func (p *parser) oneForEach(called []*Function, read func(*Function) (Value, error)) ([]Value, error) {
	wrongCount := phrase.New("%s must have %d entries, one for each call", "%s 必须有 %d 项，每次调用一项", p.root, len(called))
	values, err := p.sequence(func(i int) (Value, error) {
		if i >= len(called) {
			return nil, wrongCount
		}
		return read(called[i])
	})
	if err == nil && len(values) != len(called) {
		err = wrongCount
	}
	return values, err
}
