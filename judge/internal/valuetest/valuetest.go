// Package valuetest draws random types and values for property tests.
package valuetest

import (
	"fmt"

	"github.com/duipai-oj/duipai/judge/value"
	"pgregory.net/rapid"
)

// Signature draws a function or a class.
func Signature(t *rapid.T) value.Signature {
	s := value.Signature{Function: function(t, "f")}
	for i := range rapid.IntRange(0, 2).Draw(t, "methods") {
		s.Name, s.Returns = "Class", value.Type{}
		s.Methods = append(s.Methods, function(t, fmt.Sprint("m", i)))
	}
	return s
}

func function(t *rapid.T, name string) value.Function {
	f := value.Function{Name: name, Returns: anyType(t)}
	for i := range rapid.IntRange(1, 3).Draw(t, "params") {
		f.Params = append(f.Params, value.Param{Name: fmt.Sprint("p", i), Type: anyType(t)})
	}
	return f
}

func anyType(t *rapid.T) value.Type {
	drawn := value.Of(rapid.SampledFrom([]value.Kind{
		value.KindInt, value.KindLong, value.KindDouble, value.KindBool, value.KindChar, value.KindString, value.KindList, value.KindTree,
	}).Draw(t, "kind"))
	for range rapid.IntRange(0, 3).Draw(t, "depth") {
		drawn = value.ArrayOf(drawn)
	}
	return drawn
}

// Case draws an input and an answer of the right types.
func Case(t *rapid.T, s value.Signature) (value.Input, value.Value) {
	in := value.Input{Args: args(t, s.Function)}
	if !s.IsClass() {
		return in, anyValue(t, s.Returns)
	}
	answer := []value.Value{nil}
	for _, method := range rapid.SliceOfN(rapid.SampledFrom(s.Methods), 0, 3).Draw(t, "calls") {
		in.Calls = append(in.Calls, value.Call{Method: method.Name, Args: args(t, method)})
		answer = append(answer, anyValue(t, method.Returns))
	}
	return in, answer
}

func args(t *rapid.T, f value.Function) []value.Value {
	values := []value.Value{}
	for _, param := range f.Params {
		values = append(values, anyValue(t, param.Type))
	}
	return values
}

func anyValue(t *rapid.T, of value.Type) value.Value {
	switch of.Kind {
	case value.KindInt:
		return int64(rapid.Int32().Draw(t, "int"))
	case value.KindLong:
		return rapid.Int64().Draw(t, "long")
	case value.KindDouble:
		return rapid.Float64().Draw(t, "double")
	case value.KindBool:
		return rapid.Bool().Draw(t, "bool")
	case value.KindChar:
		return string(rapid.Int32Range(0, 127).Draw(t, "char"))
	case value.KindString:
		return rapid.String().Draw(t, "string")
	case value.KindTree:
		return tree(t, 3).LevelOrder()
	case value.KindList:
		return anyValue(t, value.ArrayOf(value.Of(value.KindInt)))
	default:
		elements := []value.Value{}
		for range rapid.IntRange(0, 3).Draw(t, "length") {
			elements = append(elements, anyValue(t, *of.Elem))
		}
		return elements
	}
}

func tree(t *rapid.T, depth int) *value.TreeNode {
	if depth == 0 || !rapid.Bool().Draw(t, "present") {
		return nil
	}
	return &value.TreeNode{Val: int(rapid.Int32().Draw(t, "val")), Left: tree(t, depth-1), Right: tree(t, depth-1)}
}
