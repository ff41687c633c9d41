package verify

import (
	"fmt"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// reach notes which of the declared bounds some test attains.
type reach struct {
	bounds problem.Bounds
	// calls is a shape whose length is the number of calls.
	calls    *problem.Shape
	attained map[*problem.Shape]*attained
}

type attained struct{ min, max, minLen, maxLen bool }

func newReach(bounds problem.Bounds) *reach {
	return &reach{
		bounds:   bounds,
		calls:    &problem.Shape{MinLen: bounds.MinCalls, MaxLen: bounds.MaxCalls},
		attained: map[*problem.Shape]*attained{},
	}
}

func (r *reach) of(shape *problem.Shape) *attained {
	if r.attained[shape] == nil {
		r.attained[shape] = &attained{}
	}
	return r.attained[shape]
}

func (r *reach) add(in value.Input) {
	r.addArgs(r.bounds.Params, in.Args)
	r.addLength(r.calls, len(in.Calls))
	for _, call := range in.Calls {
		r.addArgs(r.bounds.ParamsOf(call.Method), call.Args)
	}
}

func (r *reach) addArgs(params problem.Params, args []value.Value) {
	for i, arg := range args {
		r.addValue(&params[i].Shape, arg)
	}
}

func (r *reach) addLength(shape *problem.Shape, length int) {
	a := r.of(shape)
	a.minLen, a.maxLen = a.minLen || length == shape.MinLen, a.maxLen || length == shape.MaxLen
}

func (r *reach) addValue(shape *problem.Shape, v value.Value) {
	switch v := v.(type) {
	case int64:
		if v == shape.Min || v == shape.Max {
			a := r.of(shape)
			a.min, a.max = a.min || v == shape.Min, a.max || v == shape.Max
		}
	case float64:
		a := r.of(shape)
		a.min, a.max = a.min || v == shape.Low, a.max || v == shape.High
	case string:
		r.addLength(shape, utf8.RuneCountInString(v))
	case []value.Value:
		r.addLength(shape, problem.Length(v))
		for _, element := range v {
			r.addValue(shape.Elem, element)
		}
	}
}

func (r *reach) section(p *problem.Problem) Section {
	s := newSection("Bounds", "数据范围")
	report := func(prefix string, params problem.Params) {
		for i, param := range params {
			r.report(&s, prefix+param.Name, &params[i].Shape)
		}
	}
	report("", r.bounds.Params)
	for _, method := range r.bounds.Methods {
		report(method.Name+": ", method.Params)
	}
	if len(r.bounds.Methods) > 0 {
		r.report(&s, "calls", r.calls)
	}
	if !p.HasExactPlan() {
		// With no generator that knows all the rules, the tests are whatever their author chose.
		s.Notes, s.Faults = s.Faults, nil
	}
	return s
}

func (r *reach) report(s *Section, name string, shape *problem.Shape) {
	a := r.of(shape)
	demand := func(reached bool, what string, bound any) {
		if !reached {
			s.fault("no test has %s = %v", "没有测试达到 %s = %v", what, bound)
		}
	}
	switch shape.Type.Kind {
	case value.KindInt, value.KindLong:
		demand(a.min, name, shape.Min)
		demand(a.max, name, shape.Max)
	case value.KindDouble:
		demand(a.min, name, shape.Low)
		demand(a.max, name, shape.High)
	case value.KindBool, value.KindChar:
	default:
		demand(a.minLen, name+".length", shape.MinLen)
		if shape.MaxLen == problem.Unbounded {
			s.fault("%s has no greatest length", "%s 没有声明最大长度", name)
		} else {
			demand(a.maxLen, name+".length", shape.MaxLen)
		}
	}
	if shape.Elem != nil {
		r.report(s, fmt.Sprint(name, "[]"), shape.Elem)
	}
}
