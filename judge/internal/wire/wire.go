// Package wire is the binary form in which drivers take inputs and give answers.
//
// Numbers are little-endian, and a count is a uint32.
//
//	int, long, double   4, 8 and 8 bytes
//	bool, char          1 byte
//	string              a count of bytes, then UTF-8
//	array               a count, then the elements
//	list                as an array of int
//	tree                a count of level-order slots; each is the byte 0, or 1 and an int
//	text                the byte 0 and a string, or 1 and a file's path; never read from a driver
//
// A function's input is its arguments. A class's input is the constructor's
// arguments, a count of calls, and for each call the method's index as a uint32
// and its arguments; its answer is the results that are not void.
package wire

import (
	"encoding/binary"
	"math"

	"github.com/duipai-oj/duipai/judge/value"
)

// EncodeInput writes an input that fits the signature.
func EncodeInput(s value.Signature, in value.Input) []byte {
	out := appendArgs(nil, s.Params, in.Args)
	if !s.IsClass() {
		return out
	}
	out = appendCount(out, len(in.Calls))
	for _, call := range in.Calls {
		index := s.MethodIndex(call.Method)
		out = appendArgs(appendCount(out, index), s.Methods[index].Params, call.Args)
	}
	return out
}

// EncodeAnswer writes an answer to in.
func EncodeAnswer(s value.Signature, in value.Input, answer value.Value) []byte {
	if !s.IsClass() {
		return appendValue(nil, s.Answer(), answer)
	}
	var out []byte
	for i, result := range answer.([]value.Value)[1:] {
		out = appendValue(out, s.Methods[s.MethodIndex(in.Calls[i].Method)].Returns, result)
	}
	return out
}

func appendCount(out []byte, n int) []byte { return binary.LittleEndian.AppendUint32(out, uint32(n)) }

func appendArgs(out []byte, params []value.Param, args []value.Value) []byte {
	for i, param := range params {
		out = appendValue(out, param.Type, args[i])
	}
	return out
}

func appendValue(out []byte, t value.Type, v value.Value) []byte {
	switch t.Kind {
	case value.KindInt:
		return binary.LittleEndian.AppendUint32(out, uint32(v.(int64)))
	case value.KindLong:
		return binary.LittleEndian.AppendUint64(out, uint64(v.(int64)))
	case value.KindDouble:
		return binary.LittleEndian.AppendUint64(out, math.Float64bits(v.(float64)))
	case value.KindBool:
		return appendFlag(out, v.(bool))
	case value.KindChar:
		return append(out, v.(string)[0])
	case value.KindString:
		return append(appendCount(out, len(v.(string))), v.(string)...)
	case value.KindText:
		text := v.(value.Text)
		return appendValue(appendFlag(out, text.Path != ""), value.Of(value.KindString), text.Path+text.Content)
	case value.KindArray, value.KindList, value.KindTree:
		elements, elem := v.([]value.Value), elementType(t)
		out = appendCount(out, len(elements))
		for _, element := range elements {
			if t.Kind == value.KindTree {
				out = appendFlag(out, element != nil)
			}
			if element != nil {
				out = appendValue(out, elem, element)
			}
		}
	case value.KindVoid:
	}
	return out
}

func appendFlag(out []byte, set bool) []byte {
	if set {
		return append(out, 1)
	}
	return append(out, 0)
}

func elementType(t value.Type) value.Type {
	if t.Kind == value.KindArray {
		return *t.Elem
	}
	return value.Of(value.KindInt)
}
