package trace

import (
	"cmp"
	"reflect"
	"strings"
)

// showsFields is false for the standard library's structs, whose fields would tell a learner nothing.
func showsFields(t reflect.Type) bool {
	return t.PkgPath() == "" || t.PkgPath() == "main" || strings.Contains(t.PkgPath(), ".")
}

// standard writes a struct of the standard library. Importing their packages would slow every link.
func (s *snapshot) standard(v reflect.Value) {
	switch v.Type().PkgPath() + "." + v.Type().Name() {
	case "strings.Builder":
		s.string(string(v.FieldByName("buf").Bytes()), v.Type())
	case "bytes.Buffer":
		s.string(string(v.FieldByName("buf").Bytes()[v.FieldByName("off").Int():]), v.Type())
	case "container/list.List":
		s.list(v)
	case "container/list.Element":
		s.raw(`{"fields":[`).variable("Value", v.FieldByName("Value"), false)
		s.raw("]").close(v.Type(), 0, 0)
	case "math/big.Int", "math/big.Rat", "math/big.Float":
		s.bigNumber(v)
	default:
		s.text(spelling(v))
	}
}

func (s *snapshot) list(v reflect.Value) {
	element := v.FieldByName("root")
	s.items(v.Type(), int(v.FieldByName("len").Int()), func(int) reflect.Value {
		if next := element.FieldByName("next"); !next.IsNil() {
			element = next.Elem()
		}
		return element.FieldByName("Value")
	})
}

func (s *snapshot) bigNumber(v reflect.Value) {
	if !v.CanAddr() {
		s.text(spelling(v))
		return
	}
	digits := reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Interface().(interface{ String() string }).String()
	if len(digits) > maxText {
		digits = digits[:maxText] + "…"
	}
	s.text(digits)
}

// compare orders the keys of a map.
func compare(a, b reflect.Value) int {
	switch {
	case !a.IsValid() || !b.IsValid() || a.Type() != b.Type():
		return cmp.Compare(a.Kind(), b.Kind())
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	}
	switch a.Kind() {
	case reflect.String:
		return cmp.Compare(a.String(), b.String())
	case reflect.Pointer:
		return cmp.Compare(a.Pointer(), b.Pointer())
	case reflect.Interface:
		return compare(a.Elem(), b.Elem())
	case reflect.Array:
		return compareParts(a.Len(), a.Index, b.Index)
	case reflect.Struct:
		return compareParts(a.NumField(), a.Field, b.Field)
	default:
		return cmp.Compare(spelling(a), spelling(b))
	}
}

func compareParts(count int, a, b func(int) reflect.Value) int {
	for i := range count {
		if order := compare(a(i), b(i)); order != 0 {
			return order
		}
	}
	return 0
}
