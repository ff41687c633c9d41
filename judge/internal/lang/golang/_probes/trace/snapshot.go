package trace

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
	"unsafe"
)

const (
	maxItems  = 100
	maxValues = 1000
	maxText   = 200
	// maxNesting bounds values that stand in place, as a pointer may point to itself.
	maxNesting = 12
	// An array with more items than maxInPlace waits its turn among the objects.
	maxInPlace = 4
)

// identity tells objects apart. Its pointer keeps the object alive, so that no other gets its address.
type identity struct {
	address unsafe.Pointer
	kind    reflect.Type
	length  int
}

var keys = map[identity]int{}

type object struct {
	key   int
	value reflect.Value
}

// snapshot is the JSON of one step's values, as package observe reads them. It calls no method of the solution's.
type snapshot struct {
	out []byte
	// referred are written breadth first, so that one large structure does not crowd out the others.
	referred     []object
	referredKeys map[int]bool
	room         int
	nesting      int
}

func newSnapshot() *snapshot { return &snapshot{referredKeys: map[int]bool{}, room: maxValues} }

func (s *snapshot) raw(json string) *snapshot {
	s.out = append(s.out, json...)
	return s
}

func (s *snapshot) number(n int) *snapshot {
	s.out = strconv.AppendInt(s.out, int64(n), 10)
	return s
}

// separate writes a comma, unless a list has just begun.
func (s *snapshot) separate() *snapshot {
	if last := s.out[len(s.out)-1]; last == '[' || last == '{' {
		return s
	}
	return s.raw(",")
}

func (s *snapshot) quote(text string) *snapshot {
	s.raw(`"`)
	for _, r := range text {
		if r < ' ' || r == '"' || r == '\\' {
			s.raw(`\u`).raw(strconv.FormatInt(int64(0x10000|r), 16)[1:])
		} else {
			s.out = utf8.AppendRune(s.out, r)
		}
	}
	return s.raw(`"`)
}

func (s *snapshot) text(text string) { s.raw(`{"text":`).quote(text).raw("}") }

func (s *snapshot) variables(all variables) *snapshot {
	s.raw("[")
	for i, name := range strings.Fields(all.names) {
		if v := reflect.ValueOf(all.pointers[i]).Elem(); v.Kind() != reflect.Func {
			s.variable(name, v, isShared(v.Type()))
		}
	}
	return s.raw("]")
}

// results writes several as a list.
func (s *snapshot) results(pointers []any) {
	if len(pointers) == 1 {
		s.value(reflect.ValueOf(pointers[0]).Elem())
		return
	}
	s.raw(`{"items":[`)
	for _, pointer := range pointers {
		s.separate().value(reflect.ValueOf(pointer).Elem())
	}
	s.raw("]}")
}

// variable writes a struct as an object if it is shared, since a pointer may lead to it too.
func (s *snapshot) variable(name string, v reflect.Value, shared bool) {
	s.separate().raw(`{"name":`).quote(name).raw(`,"value":`)
	if shared {
		v = v.Addr()
	}
	s.value(v)
	s.raw("}")
}

func isShared(t reflect.Type) bool { return t.Kind() == reflect.Struct && showsFields(t) }

func (s *snapshot) value(v reflect.Value) {
	s.room--
	s.nesting++
	defer func() { s.nesting-- }()
	switch kind := v.Kind(); {
	case s.nesting > maxNesting:
		s.text("…")
	case v.CanInt():
		s.raw(`{"text":"`).number(int(v.Int())).raw(`"}`)
	case kind == reflect.String:
		s.string(v.String(), v.Type())
	case kind == reflect.Pointer || kind == reflect.Interface || kind == reflect.Map:
		s.indirect(v)
	case kind == reflect.Slice && v.Len() > 0:
		s.reference(identity{v.UnsafePointer(), v.Type(), v.Len()}, v)
	case kind == reflect.Array && v.CanAddr() && v.Len() > maxInPlace:
		s.reference(identity{v.Addr().UnsafePointer(), v.Type(), v.Len()}, v)
	case kind == reflect.Slice || kind == reflect.Array || kind == reflect.Struct:
		s.container(v)
	default:
		s.text(spelling(v))
	}
}

func spelling(v reflect.Value) string {
	switch {
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		format := byte('f')
		if size := max(v.Float(), -v.Float()); size >= 1e21 || size > 0 && size < 1e-6 {
			format = 'g'
		}
		return strconv.FormatFloat(v.Float(), format, -1, v.Type().Bits())
	case v.CanComplex():
		return strconv.FormatComplex(v.Complex(), 'g', -1, v.Type().Bits())
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	default:
		return "<" + typeName(v.Type()) + ">"
	}
}

func typeName(t reflect.Type) string { return strings.ReplaceAll(t.String(), "main.", "") }

func (s *snapshot) string(text string, t reflect.Type) {
	shown, end := 0, len(text)
	for at := range text {
		if shown == maxText {
			end = at
			break
		}
		shown++
	}
	s.raw(`{"string":`).quote(text[:end]).close(t, shown, utf8.RuneCountInString(text))
}

func (s *snapshot) close(t reflect.Type, shown, length int) {
	if shown < length {
		s.raw(`,"length":`).number(length)
	}
	s.raw(`,"type":`).quote(typeName(t)).raw("}")
}

func (s *snapshot) indirect(v reflect.Value) {
	switch {
	case v.IsNil():
		s.raw(`{"text":"nil","null":true}`)
	case v.Kind() == reflect.Map:
		s.reference(identity{address: v.UnsafePointer(), kind: v.Type()}, v)
	case v.Kind() == reflect.Pointer && isShared(v.Type().Elem()):
		s.reference(identity{address: v.UnsafePointer(), kind: v.Type()}, v.Elem())
	default:
		s.room++
		s.value(v.Elem())
	}
}

func (s *snapshot) reference(id identity, v reflect.Value) {
	if keys[id] == 0 {
		keys[id] = len(keys) + 1
	}
	key := keys[id]
	if !s.referredKeys[key] {
		if s.room <= 0 {
			s.text("…")
			return
		}
		s.room -= 1 + fieldCount(v)
		s.referredKeys[key] = true
		s.referred = append(s.referred, object{key, v})
	}
	s.raw(`{"ref":"`).number(key).raw(`"}`)
}

// fieldCount is the room that is set aside for an object, since fields are never cut.
func fieldCount(v reflect.Value) int {
	if v.Kind() != reflect.Struct {
		return 0
	}
	return v.NumField()
}

// objects writes what the values so far refer to.
func (s *snapshot) objects() *snapshot {
	s.raw("{")
	for i := 0; i < len(s.referred); i++ {
		s.room += fieldCount(s.referred[i].value)
		s.separate().raw(`"`).number(s.referred[i].key).raw(`":`).container(s.referred[i].value)
	}
	return s.raw("}")
}

func (s *snapshot) container(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Map:
		s.entries(v)
	case v.Kind() != reflect.Struct:
		s.items(v.Type(), v.Len(), v.Index)
	case showsFields(v.Type()):
		s.raw(`{"fields":[`)
		for i := range v.NumField() {
			s.variable(v.Type().Field(i).Name, v.Field(i), false)
		}
		s.raw("]").close(v.Type(), 0, 0)
	default:
		s.standard(v)
	}
}

// items asks for each item once, in order.
func (s *snapshot) items(t reflect.Type, length int, item func(int) reflect.Value) {
	s.raw(`{"items":[`)
	shown := 0
	for ; shown < min(length, maxItems) && s.room > 0; shown++ {
		s.separate().value(item(shown))
	}
	s.raw("]").close(t, shown, length)
}

// entries are sorted, or they would move about from step to step.
func (s *snapshot) entries(v reflect.Value) {
	var entries [][2]reflect.Value
	for each := v.MapRange(); len(entries) < maxValues && each.Next(); {
		entries = append(entries, [2]reflect.Value{each.Key(), each.Value()})
	}
	slices.SortFunc(entries, func(a, b [2]reflect.Value) int { return compare(a[0], b[0]) })
	s.raw(`{"entries":[`)
	shown := 0
	for ; shown < min(len(entries), maxItems) && s.room > 0; shown++ {
		s.separate().raw("[").value(entries[shown][0])
		s.raw(",").value(entries[shown][1])
		s.raw("]")
	}
	s.raw("]").close(v.Type(), shown, v.Len())
}
