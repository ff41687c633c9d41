package check

import (
	"bytes"
	"crypto/sha256"
	"slices"
)

// keptBytes is how much of a token is held. The rest is only hashed.
const keptBytes = 1024

// token is a run of white space, or of anything else. It is empty at the end of the stream.
type token struct {
	head []byte
	line int
	// long is nil unless the token goes on after its head.
	long *longToken
}

type longToken struct {
	// digest is of what follows the head.
	digest [sha256.Size]byte
	number decimal
}

// next reads the token after any white space.
func (t *token) next(s *stream, foldCase bool) {
	s.skipSpace(true)
	t.read(s, false, foldCase)
}

func (t *token) read(s *stream, space, foldCase bool) {
	t.line, t.long = s.line, nil
	window := s.peek(keptBytes + 1)
	n := runLength(window[:min(len(window), keptBytes+1)], space)
	t.head = append(t.head[:0], window[:min(n, keptBytes)]...)
	if space {
		s.skip(len(t.head))
	} else {
		s.unread = s.unread[len(t.head):]
	}
	if n > keptBytes {
		t.readRest(s, space, foldCase)
	}
}

func (t *token) readRest(s *stream, space, foldCase bool) {
	t.long = &longToken{}
	t.long.number.write(t.head)
	hash := sha256.New()
	for n := runLength(s.peek(1), space); n > 0; n = runLength(s.peek(1), space) {
		part := s.unread[:n]
		t.long.number.write(part)
		if foldCase {
			for i, b := range part {
				part[i] = lower(b)
			}
		}
		hash.Write(part)
		s.skip(n)
	}
	hash.Sum(t.long.digest[:0])
}

func runLength(text []byte, space bool) int {
	for i, b := range text {
		if isSpace(b) != space {
			return i
		}
	}
	return len(text)
}

func lower(b byte) byte {
	if 'A' <= b && b <= 'Z' {
		return b + ('a' - 'A')
	}
	return b
}

// equalFold ignores the case of ASCII letters only, unlike bytes.EqualFold.
func equalFold(a, b []byte) bool {
	return slices.EqualFunc(a, b, func(x, y byte) bool { return lower(x) == lower(y) })
}

func (t *token) isEmpty() bool { return len(t.head) == 0 }

func (t *token) equals(other *token, foldCase bool) bool {
	if (t.long == nil) != (other.long == nil) || t.long != nil && t.long.digest != other.long.digest {
		return false
	}
	return bytes.Equal(t.head, other.head) || foldCase && equalFold(t.head, other.head)
}

func (t *token) number() (float64, bool) {
	if t.long != nil {
		return t.long.number.value()
	}
	return parseDecimal(t.head)
}

// isInteger allows only the usual spelling: no plus sign, no leading zero and no "-0".
func (t *token) isInteger() bool {
	digits := bytes.TrimPrefix(t.head, []byte{'-'})
	if len(digits) == 0 || digits[0] == '0' {
		return string(t.head) == "0"
	}
	isOther := func(b byte) bool { return !isDigit(b) }
	return !slices.ContainsFunc(digits, isOther) && (t.long == nil || t.long.number.isWhole())
}
