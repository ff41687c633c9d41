package wire

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"

	"github.com/duipai-oj/duipai/judge/value"
)

// MaxAnswerValues bounds the memory that an untrusted answer takes once decoded.
const MaxAnswerValues = 5_000_000

// The ways in which decoding fails.
var (
	ErrMalformed = errors.New("malformed data")
	ErrTooLarge  = errors.New("too many values")
)

// DecodeInput reads what EncodeInput wrote.
func DecodeInput(s value.Signature, data []byte) (value.Input, error) {
	d := decoder{rest: data, allowance: math.MaxInt}
	in := value.Input{Args: d.args(s.Params)}
	if s.IsClass() {
		for range d.count() {
			index := binary.LittleEndian.Uint32(d.take(4))
			if index >= uint32(len(s.Methods)) {
				return value.Input{}, ErrMalformed
			}
			in.Calls = append(in.Calls, value.Call{Method: s.Methods[index].Name, Args: d.args(s.Methods[index].Params)})
		}
	}
	return in, d.finish()
}

// TextSize is the size of an encoded value.Text. Unlike decoding, it does not copy the content.
func TextSize(data []byte) int64 {
	d := decoder{rest: data}
	isFile := d.take(1)[0] != 0
	text := d.take(d.count())
	if isFile {
		return value.Text{Path: string(text)}.Size()
	}
	return int64(len(text))
}

// DecodeAnswer reads an answer to in. The data may be anything at all.
func DecodeAnswer(s value.Signature, in value.Input, data []byte) (value.Value, error) {
	d := decoder{rest: data, allowance: MaxAnswerValues}
	if !s.IsClass() {
		answer := d.value(s.Answer())
		return answer, d.finish()
	}
	results := make([]value.Value, 1+len(in.Calls))
	for i, call := range in.Calls {
		results[1+i] = d.value(s.Methods[s.MethodIndex(call.Method)].Returns)
	}
	return results, d.finish()
}

// decoder keeps its first error, and reads zeros from then on.
type decoder struct {
	rest      []byte
	allowance int
	err       error
}

func (d *decoder) fail(err error) {
	d.err, d.rest = cmp.Or(d.err, err), nil
}

func (d *decoder) finish() error {
	if len(d.rest) > 0 {
		d.fail(ErrMalformed)
	}
	return d.err
}

func (d *decoder) take(n int) []byte {
	if n > len(d.rest) {
		d.fail(ErrMalformed)
		return make([]byte, n)
	}
	taken := d.rest[:n]
	d.rest = d.rest[n:]
	return taken
}

// count reads the number of things that follow, each of which takes a byte at least.
func (d *decoder) count() int {
	n := binary.LittleEndian.Uint32(d.take(4))
	if uint64(n) > uint64(len(d.rest)) {
		d.fail(ErrMalformed)
		return 0
	}
	return int(n)
}

func (d *decoder) args(params []value.Param) []value.Value {
	args := make([]value.Value, len(params))
	for i, param := range params {
		args[i] = d.value(param.Type)
	}
	return args
}

func (d *decoder) value(t value.Type) value.Value {
	switch t.Kind {
	case value.KindInt:
		return int64(int32(binary.LittleEndian.Uint32(d.take(4))))
	case value.KindLong:
		return int64(binary.LittleEndian.Uint64(d.take(8)))
	case value.KindDouble:
		return math.Float64frombits(binary.LittleEndian.Uint64(d.take(8)))
	case value.KindBool:
		return d.take(1)[0] != 0
	case value.KindChar:
		return string(d.take(1))
	case value.KindString:
		return string(d.take(d.count()))
	case value.KindText:
		if d.take(1)[0] != 0 {
			return value.Text{Path: string(d.take(d.count()))}
		}
		return value.Text{Content: string(d.take(d.count()))}
	case value.KindArray, value.KindList, value.KindTree:
		return d.sequence(t)
	default:
		return nil
	}
}

func (d *decoder) sequence(t value.Type) []value.Value {
	n := d.count()
	if d.allowance -= n; d.allowance < 0 {
		d.fail(ErrTooLarge)
		n = 0
	}
	elements, elem := make([]value.Value, n), elementType(t)
	if t.Kind != value.KindTree {
		for i := 0; i < n && d.err == nil; i++ {
			elements[i] = d.value(elem)
		}
		return elements
	}
	places, used := 1, 0
	for i := range elements {
		if d.take(1)[0] == 0 {
			continue
		}
		if i >= places {
			d.fail(ErrMalformed)
		}
		elements[i], places, used = d.value(elem), places+2, i+1
	}
	return elements[:used]
}
