package check

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/value"
)

const bufferBytes = 32 << 10

// stream is a buffered reader that counts lines. A failure to read ends it, and is kept.
type stream struct {
	reader  io.Reader
	buffer  []byte
	unread  []byte
	line    int
	ended   bool
	failure error
}

func newStream(reader io.Reader) *stream {
	return &stream{reader: reader, buffer: make([]byte, bufferBytes), line: 1}
}

// peek returns what is buffered, which is at least n bytes unless the stream ends sooner.
func (s *stream) peek(n int) []byte {
	if len(s.unread) < n {
		s.refill(n)
	}
	return s.unread
}

func (s *stream) refill(n int) {
	kept := copy(s.buffer, s.unread)
	for kept < n && !s.ended {
		read, err := s.reader.Read(s.buffer[kept:])
		kept += read
		if s.ended = err != nil; s.ended && !errors.Is(err, io.EOF) {
			s.failure = err
		}
	}
	s.unread = s.buffer[:kept]
}

func (s *stream) atEnd() bool { return len(s.peek(1)) == 0 }

func (s *stream) skip(n int) {
	s.line += bytes.Count(s.unread[:n], []byte{'\n'})
	s.unread = s.unread[n:]
}

func (s *stream) skipPrefix(prefix string) bool {
	found := bytes.HasPrefix(s.peek(len(prefix)), []byte(prefix))
	if found {
		s.skip(len(prefix))
	}
	return found
}

// skipSpace passes over white space, and over line feeds only if told to.
func (s *stream) skipSpace(lineFeeds bool) {
	for !s.atEnd() {
		for i, b := range s.unread {
			if !isSpace(b) || b == '\n' && !lineFeeds {
				s.unread = s.unread[i:]
				return
			}
			if b == '\n' {
				s.line++
			}
		}
		s.unread = nil
	}
}

func isSpace(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }

// commonPrefix returns the bytes that both buffers start with.
func commonPrefix(want, got *stream) []byte {
	a, b := want.peek(1), got.peek(1)
	n, i := min(len(a), len(b)), 0
	for ; i+8 <= n; i += 8 {
		if difference := binary.LittleEndian.Uint64(a[i:]) ^ binary.LittleEndian.Uint64(b[i:]); difference != 0 {
			return a[:i+bits.TrailingZeros64(difference)/8]
		}
	}
	for i < n && a[i] == b[i] {
		i++
	}
	return a[:i]
}

// shownBytes is more than quote shows, even of the widest characters.
const shownBytes = 200

// quote shortens text for a message, and makes every byte of it visible and valid UTF-8.
func quote(text []byte) string {
	return strconv.Quote(value.Abbreviate(string(text[:min(len(text), shownBytes)])))
}

// ending returns the last few characters of text, after an ellipsis if there were more.
func ending(text []byte) string {
	const most = 16
	if len(text) <= most {
		return string(text)
	}
	start := len(text) - most
	for start > len(text)-most-utf8.UTFMax+1 && start > 0 && !utf8.RuneStart(text[start]) {
		start--
	}
	return strings.Repeat("…", min(start, 1)) + string(text[start:])
}
