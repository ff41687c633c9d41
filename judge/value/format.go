package value

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Format writes a value compactly and exactly: parsing the result gives it back.
func Format(v Value) string { return string(appendValue(nil, v, appendExactDouble)) }

// Display is Format with doubles rounded to five decimals, as answers are shown.
func Display(v Value) string { return string(appendValue(nil, v, appendRoundedDouble)) }

// FormatInput writes an input one parameter a line; for a class, a line of
// method names and a line of their arguments.
func (s Signature) FormatInput(in Input) string {
	if s.IsClass() {
		names, args := []Value{s.Name}, []Value{in.Args}
		for _, call := range in.Calls {
			names, args = append(names, call.Method), append(args, call.Args)
		}
		return Format(names) + "\n" + Format(args)
	}
	lines := make([]string, len(in.Args))
	for i, arg := range in.Args {
		lines[i] = Format(arg)
	}
	return strings.Join(lines, "\n")
}

func appendValue(out []byte, v Value, appendDouble func([]byte, float64) []byte) []byte {
	switch v := v.(type) {
	case nil:
		return append(out, "null"...)
	case int64:
		return strconv.AppendInt(out, v, 10)
	case float64:
		return appendDouble(out, v)
	case bool:
		return strconv.AppendBool(out, v)
	case string:
		return appendString(out, v)
	case Text:
		// A file that cannot be read has failed its judgement long before it is shown.
		head, _ := v.Head(MaxTextBytes)
		return append(out, head...)
	case []Value:
		out = append(out, '[')
		for i, element := range v {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendValue(out, element, appendDouble)
		}
		return append(out, ']')
	}
	panic(fmt.Sprintf("value: %T is not a Value", v))
}

func appendExactDouble(out []byte, f float64) []byte {
	if size := math.Abs(f); size != 0 && (size < 1e-9 || size >= 1e15) {
		return strconv.AppendFloat(out, f, 'g', -1, 64)
	}
	if f == math.Trunc(f) {
		return strconv.AppendFloat(out, f, 'f', 1, 64)
	}
	return strconv.AppendFloat(out, f, 'f', -1, 64)
}

func appendRoundedDouble(out []byte, f float64) []byte {
	return strconv.AppendFloat(out, f, 'f', 5, 64)
}

// appendString escapes what cannot be seen, so that two strings which differ look different.
func appendString(out []byte, s string) []byte {
	out = append(out, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r == '\t':
			out = append(out, `\t`...)
		case r == '\r':
			out = append(out, `\r`...)
		case r <= 0xFFFF && !unicode.IsPrint(r):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return append(out, '"')
}
