package plain

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/charset"
)

// headSize is how much of a stream is looked at to tell how it was saved.
const headSize = 32 << 10

const byteOrderMark = "\ufeff"

// ErrBinary ends a Reader whose content has proved not to be text. It should be read again untouched.
var ErrBinary = errors.New("the content is not text")

// Quirks are the ways in which a file differed from clean text.
type Quirks struct {
	UTF16, Mark, CR, Unended bool
	// Foreign is text that is not UTF-8. It is left as it is, since a solution may count its bytes.
	Foreign bool
}

// Reader normalises test data as it streams. Reset starts it, and lets one serve for many files.
type Reader struct {
	// KeepLineEnds leaves CRs and the last line as they are, though Quirks still reports the CRs.
	KeepLineEnds bool
	// KeepLastLine adds no final newline, for a comparison that would notice one.
	KeepLastLine bool
	// KnownText is for a source that cannot be read again: ErrBinary is never returned.
	KnownText bool
	// Quirks is complete once the stream has ended.
	Quirks Quirks

	head    *bufio.Reader
	source  io.Reader
	in, out []byte
	pending []byte
	// heldCRs have been read, and are dropped if a line feed follows.
	heldCRs    int
	crEndsLine bool
	last       byte
	err        error
}

// Reset starts reading source.
func (r *Reader) Reset(source io.Reader) {
	if r.head == nil {
		r.head, r.in = bufio.NewReaderSize(nil, headSize), make([]byte, headSize)
	}
	r.head.Reset(source)
	r.source, r.pending, r.heldCRs, r.last, r.err, r.Quirks = r.head, nil, 0, '\n', nil, Quirks{}
	head, err := r.head.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		r.err = err
	}
	if wide := charset.DetectWide(head); wide != "" && !r.KnownText {
		r.Quirks.UTF16 = true
		r.source = wide.Reader(r.head)
	} else {
		r.Quirks.Foreign = !utf8.Valid(wholeRunes(head))
		if r.Quirks.Mark = bytes.HasPrefix(head, []byte(byteOrderMark)); r.Quirks.Mark {
			_, _ = r.head.Discard(len(byteOrderMark))
		}
	}
	// A lone CR ends a line only in a file that has no other line end.
	r.crEndsLine = bytes.IndexByte(head, '\n') < 0 && (len(head) < headSize || bytes.Count(head, []byte{'\r'}) > 2)
}

func (r *Reader) Read(p []byte) (int, error) {
	for len(r.pending) == 0 {
		if r.err != nil {
			return 0, r.err
		}
		r.fill()
	}
	n := copy(p, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}

func (r *Reader) fill() {
	var n int
	n, r.err = r.source.Read(r.in)
	chunk := r.in[:n]
	if !r.KnownText && (slices.ContainsFunc(chunk, isBinary) || r.Quirks.UTF16 && bytes.Contains(chunk, []byte(string(utf8.RuneError)))) {
		r.err = ErrBinary
		return
	}
	hasCR := bytes.IndexByte(chunk, '\r') >= 0
	if r.KeepLineEnds {
		r.pending, r.Quirks.CR = chunk, r.Quirks.CR || hasCR
		return
	}
	if hasCR || r.heldCRs > 0 {
		chunk = r.withoutCRs(chunk)
	}
	if len(chunk) > 0 {
		r.last = chunk[len(chunk)-1]
	}
	if errors.Is(r.err, io.EOF) && (r.last != '\n' && !r.KeepLastLine || r.heldCRs > 0) {
		r.Quirks.CR = r.Quirks.CR || r.heldCRs > 0
		r.Quirks.Unended = r.heldCRs == 0
		chunk = append(chunk, '\n')
	}
	r.pending = chunk
}

func (r *Reader) withoutCRs(chunk []byte) []byte {
	out := r.out[:0]
	for _, c := range chunk {
		switch {
		case c == '\r' && r.crEndsLine:
			r.Quirks.CR = true
			out = append(out, '\n')
		case c == '\r' && r.heldCRs < headSize:
			r.heldCRs++
		default:
			if c == '\n' && r.heldCRs > 0 {
				r.Quirks.CR, r.heldCRs = true, 0
			}
			for ; r.heldCRs > 0; r.heldCRs-- {
				out = append(out, '\r')
			}
			out = append(out, c)
		}
	}
	r.out = out
	return out
}

// isBinary reports whether c is a control character that text does not use.
func isBinary(c byte) bool {
	const endOfFile, escape = 0x1a, 0x1b
	return c < ' ' && (c < '\t' || c > '\r') && c != endOfFile && c != escape
}
