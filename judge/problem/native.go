package problem

import (
	"fmt"
	"reflect"

	"github.com/duipai-oj/duipai/judge/value"
)

// nativeType is the Go type in which a problem's own code sees t. It is the
// type that a learner's Go solution sees too.
func nativeType(t value.Type) reflect.Type {
	switch t.Kind {
	case value.KindArray:
		return reflect.SliceOf(nativeType(*t.Elem))
	case value.KindInt:
		return reflect.TypeFor[int]()
	case value.KindLong:
		return reflect.TypeFor[int64]()
	case value.KindDouble:
		return reflect.TypeFor[float64]()
	case value.KindBool:
		return reflect.TypeFor[bool]()
	case value.KindChar:
		return reflect.TypeFor[byte]()
	case value.KindString:
		return reflect.TypeFor[string]()
	case value.KindList:
		return reflect.TypeFor[*value.ListNode]()
	case value.KindTree:
		return reflect.TypeFor[*value.TreeNode]()
	default:
		return nil
	}
}

func nativeTypes(params []value.Param) []reflect.Type {
	types := make([]reflect.Type, len(params))
	for i, param := range params {
		types[i] = nativeType(param.Type)
	}
	return types
}

// toNative makes a copy, so that the code which receives it may change it.
func toNative(t value.Type, v value.Value) reflect.Value {
	target := reflect.New(nativeType(t)).Elem()
	setNative(target, t, v)
	return target
}

func setNative(target reflect.Value, t value.Type, v value.Value) {
	switch t.Kind {
	case value.KindInt, value.KindLong:
		target.SetInt(v.(int64))
	case value.KindChar:
		target.SetUint(uint64(v.(string)[0]))
	case value.KindArray:
		elements := v.([]value.Value)
		target.Set(reflect.MakeSlice(target.Type(), len(elements), len(elements)))
		for i, element := range elements {
			setNative(target.Index(i), *t.Elem, element)
		}
	case value.KindList:
		values := toNative(value.ArrayOf(value.Of(value.KindInt)), v).Interface().([]int)
		target.Set(reflect.ValueOf(value.NewList(values)))
	case value.KindTree:
		target.Set(reflect.ValueOf(value.NewTree(v.([]value.Value))))
	default:
		target.Set(reflect.ValueOf(v))
	}
}

func toNativeArgs(params []value.Param, args []value.Value) []reflect.Value {
	natives := make([]reflect.Value, len(params))
	for i, param := range params {
		natives[i] = toNative(param.Type, args[i])
	}
	return natives
}

func fromNative(native reflect.Value) value.Value {
	switch native.Kind() {
	case reflect.Int, reflect.Int64:
		return native.Int()
	case reflect.Uint8:
		return string(rune(native.Uint()))
	case reflect.Slice:
		elements := make([]value.Value, native.Len())
		for i := range elements {
			elements[i] = fromNative(native.Index(i))
		}
		return elements
	default:
	}
	switch v := native.Interface().(type) {
	case *value.ListNode:
		return fromNative(reflect.ValueOf(v.Values()))
	case *value.TreeNode:
		return v.LevelOrder()
	default:
		return v
	}
}

func fromNativeArgs(function value.Function, natives []any) ([]value.Value, error) {
	if len(natives) != len(function.Params) {
		return nil, fmt.Errorf("%s takes %d arguments, but was given %d", function.Name, len(function.Params), len(natives))
	}
	args := make([]value.Value, len(natives))
	for i, param := range function.Params {
		if got, want := reflect.TypeOf(natives[i]), nativeType(param.Type); got != want {
			return nil, fmt.Errorf("%s must be %v, but is %v", param.Name, want, got)
		}
		args[i] = fromNative(reflect.ValueOf(natives[i]))
	}
	return args, nil
}

// funcOf refuses a function of the wrong type, so that the mistake shows on loading and not on some submission.
func funcOf(what string, function any, in []reflect.Type, out ...reflect.Type) (reflect.Value, error) {
	if want := reflect.FuncOf(in, out, false); reflect.TypeOf(function) != want {
		return reflect.Value{}, fmt.Errorf("%s must be a %v, but is a %T", what, want, function)
	}
	return reflect.ValueOf(function), nil
}

func resultTypes(t value.Type) []reflect.Type {
	if t.Kind == value.KindVoid {
		return nil
	}
	return []reflect.Type{nativeType(t)}
}
