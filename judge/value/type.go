// Package value describes what goes into and comes out of a solution: types,
// signatures, values, and the notation in which people write them.
package value

import "slices"

// Kind is the outermost shape of a type.
type Kind int

// The kinds of type. Void is only ever a result.
const (
	KindVoid Kind = iota
	KindInt
	KindLong
	KindDouble
	KindBool
	KindChar
	KindString
	KindArray
	KindList
	KindTree
	// KindText is all of standard input or output. It is never part of another type.
	KindText
)

// Type is the type of a parameter or a result. The zero Type is void.
type Type struct {
	Kind Kind
	// Elem is the element type of an array.
	Elem *Type
	// Boxed marks an array that Java sees as List<T> rather than T[].
	Boxed bool
}

// Of returns the type of any kind but KindArray.
func Of(kind Kind) Type { return Type{Kind: kind} }

// ArrayOf returns the type of an array of elem.
func ArrayOf(elem Type) Type { return Type{Kind: KindArray, Elem: &elem} }

// BoxedArrayOf is ArrayOf for an array that Java sees as a List.
func BoxedArrayOf(elem Type) Type { return Type{Kind: KindArray, Elem: &elem, Boxed: true} }

// Leaf returns the type inside all array levels, and how many levels there are.
func (t Type) Leaf() (leaf Type, depth int) {
	for t.Kind == KindArray {
		t = *t.Elem
		depth++
	}
	return t, depth
}

// String spells the type, as in int[][].
func (t Type) String() string {
	if t.Kind == KindArray {
		return t.Elem.String() + "[]"
	}
	return [...]string{
		KindVoid: "void", KindInt: "int", KindLong: "long", KindDouble: "double", KindBool: "bool",
		KindChar: "char", KindString: "string", KindList: "ListNode", KindTree: "TreeNode", KindText: "text",
	}[t.Kind]
}

// Param is a named parameter.
type Param struct {
	Name string
	Type Type
}

// Function is a function, a method or a constructor.
type Function struct {
	Name    string
	Params  []Param
	Returns Type
	// Mutates names the parameter on which a void function is judged.
	Mutates string
	// BigLongs says that a long here may lie beyond ±2^53, which a language
	// whose numbers are doubles must hold in another type.
	BigLongs bool
}

// Mutated returns the index of the parameter that Mutates names, or -1.
func (f Function) Mutated() int {
	return slices.IndexFunc(f.Params, func(param Param) bool { return param.Name == f.Mutates })
}

// Answer returns the type of what is judged: the result or the changed argument.
func (f Function) Answer() Type {
	if i := f.Mutated(); i >= 0 {
		return f.Params[i].Type
	}
	return f.Returns
}

// Signature is what a solution implements: one function, or a class, in which
// case the embedded Function is its constructor and bears its name.
type Signature struct {
	Function
	Methods []Function
}

// IsClass reports whether the solution is a class driven by a sequence of calls.
func (s Signature) IsClass() bool { return len(s.Methods) > 0 }

// Functions lists the function or the constructor, and then the methods.
func (s Signature) Functions() []Function { return append([]Function{s.Function}, s.Methods...) }

// MethodIndex returns the position of a method in Methods, or -1.
func (s Signature) MethodIndex(name string) int {
	return slices.IndexFunc(s.Methods, func(method Function) bool { return method.Name == name })
}

// Uses reports whether kind appears anywhere in the signature.
func (s Signature) Uses(kind Kind) bool {
	is := func(t Type) bool {
		leaf, _ := t.Leaf()
		return t.Kind == kind || leaf.Kind == kind
	}
	return slices.ContainsFunc(s.Functions(), func(f Function) bool {
		return is(f.Returns) || slices.ContainsFunc(f.Params, func(param Param) bool { return is(param.Type) })
	})
}
