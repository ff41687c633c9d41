package problem

import (
	"math"

	"github.com/duipai-oj/duipai/judge/value"
)

// Shape is a type with its bounds. Declared once, it reaches the signature,
// the statement, the validator and the shrinker. The zero Shape is void.
type Shape struct {
	Type value.Type
	// Min and Max bound an int or a long.
	Min, Max int64
	// Low and High bound a double.
	Low, High float64
	// Alphabet lists the characters of a char or a string; empty allows any.
	Alphabet string
	// MinLen and MaxLen bound elements, nodes or characters.
	MinLen, MaxLen int
	// Elem is the shape of an array's elements, or of the values in a list or a tree.
	Elem *Shape
	// Ascending and Unique are the stock rules set by Sorted and Distinct.
	Ascending, Unique bool
}

// Unbounded is the MaxLen of a shape whose length was not declared.
const Unbounded = math.MaxInt32

// Int is a 32-bit integer from lo to hi.
func Int(lo, hi int32) Shape {
	return Shape{Type: value.Of(value.KindInt), Min: int64(lo), Max: int64(hi)}
}

// AnyInt is a 32-bit integer with no further bound.
func AnyInt() Shape { return Int(math.MinInt32, math.MaxInt32) }

// Long is a 64-bit integer from lo to hi.
func Long(lo, hi int64) Shape { return Shape{Type: value.Of(value.KindLong), Min: lo, Max: hi} }

// Double is a number from lo to hi.
func Double(lo, hi float64) Shape { return Shape{Type: value.Of(value.KindDouble), Low: lo, High: hi} }

// Bool is true or false.
func Bool() Shape { return Shape{Type: value.Of(value.KindBool)} }

// Char is one character of alphabet.
func Char(alphabet string) Shape { return Shape{Type: value.Of(value.KindChar), Alphabet: alphabet} }

// String is text over alphabet.
func String(alphabet string) Shape {
	return Shape{Type: value.Of(value.KindString), Alphabet: alphabet, MaxLen: Unbounded}
}

// Array is an array of elem.
func Array(elem Shape) Shape {
	return Shape{Type: value.ArrayOf(elem.Type), Elem: &elem, MaxLen: Unbounded}
}

// BoxedArray is an Array that Java sees as a List.
func BoxedArray(elem Shape) Shape {
	return Shape{Type: value.BoxedArrayOf(elem.Type), Elem: &elem, MaxLen: Unbounded}
}

// LinkedList is a singly linked list whose values have the shape val, an Int.
func LinkedList(val Shape) Shape {
	return Shape{Type: value.Of(value.KindList), Elem: &val, MaxLen: Unbounded}
}

// Tree is a binary tree whose values have the shape val, an Int.
func Tree(val Shape) Shape {
	return Shape{Type: value.Of(value.KindTree), Elem: &val, MaxLen: Unbounded}
}

// Len bounds the number of elements, nodes or characters.
func (s Shape) Len(lo, hi int) Shape {
	s.MinLen, s.MaxLen = lo, hi
	return s
}

// Sorted demands that integer elements never decrease.
func (s Shape) Sorted() Shape {
	s.Ascending = true
	return s
}

// Distinct demands that no two elements are equal, or no two characters of a string that has an alphabet.
func (s Shape) Distinct() Shape {
	s.Unique = true
	return s
}

func (s Shape) hasBigLongs() bool {
	const exactInDouble = 1 << 53
	if s.Elem != nil {
		return s.Elem.hasBigLongs()
	}
	return s.Max > exactInDouble || s.Min < -exactInDouble
}

// Parameter is a named shape.
type Parameter struct {
	Name  string
	Shape Shape
}

// Params are a function's parameters, in order.
type Params []Parameter

// Param names a shape.
func Param(name string, shape Shape) Parameter { return Parameter{Name: name, Shape: shape} }

// Method is one method of a class.
type Method struct {
	Name    string
	Params  Params
	Returns Shape
}

func (m Method) function() value.Function {
	function := value.Function{Name: m.Name, Returns: m.Returns.Type, BigLongs: m.Returns.hasBigLongs()}
	for _, param := range m.Params {
		function.Params = append(function.Params, value.Param{Name: param.Name, Type: param.Shape.Type})
		function.BigLongs = function.BigLongs || param.Shape.hasBigLongs()
	}
	return function
}
