// Package laxxml streams XML that may be ill-formed.
//
// encoding/xml refuses real FPS files, even with Strict off. The format's own sample, fps-zhblue-A+B.xml, had a
// CDATA section that opened with a bare "<![" in August 2021. HUSTOJ's exporter copies the bytes of test files into
// CDATA, so GBK text and control characters end up in a document that claims to be UTF-8. encoding/xml also holds an
// element's text whole, and here that text is a test of any size.
package laxxml

import (
	"bufio"
	"bytes"
	"errors"
	"html"
	"io"
	"regexp"
	"strings"
)

const (
	cdataStart = "<![CDATA["
	cdataEnd   = "]]>"
	maxTag     = 4 << 10
	bufferSize = 64 << 10
)

var (
	tagPattern = regexp.MustCompile(`^<(/?)([A-Za-z_][\w:.-]*)((?:"[^"]*"|'[^']*'|[^<>"'])*?)(/?)>`)
	attribute  = regexp.MustCompile(`([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))`)
	entity     = regexp.MustCompile(`^&(lt|gt|amp|quot|apos|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});`)
)

// Tag is a start tag or an end tag. Names are lower-case.
type Tag struct {
	Name       string
	Attributes map[string]string
	// End is </name>, and Empty is <name/>.
	End, Empty bool
}

// Scanner reads a document that is in UTF-8.
type Scanner struct {
	in     *bufio.Reader
	source *sticky
}

// sticky keeps a reader's failure, which bufio.Reader.Peek reports only once.
type sticky struct {
	io.Reader
	err error
}

func (s *sticky) Read(p []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.Reader.Read(p)
	}
	return n, s.err
}

// New starts reading a document.
func New(r io.Reader) *Scanner {
	source := &sticky{Reader: r}
	return &Scanner{bufio.NewReaderSize(source, bufferSize), source}
}

func (s *Scanner) peek(n int) []byte {
	ahead, _ := s.in.Peek(n)
	return ahead
}

// window is what can be had without moving the buffer, or at least a tag's worth.
func (s *Scanner) window() []byte { return s.peek(max(s.in.Buffered(), maxTag)) }

func (s *Scanner) skip(n int) { _, _ = s.in.Discard(n) }

func (s *Scanner) take(prefix string) bool {
	if string(s.peek(len(prefix))) != prefix {
		return false
	}
	s.skip(len(prefix))
	return true
}

// until takes the next piece before end, and reports whether end came, which it then takes too.
// The piece lasts until the next call, and is nil only if the input has ended.
func (s *Scanner) until(end string) (piece []byte, ended bool) {
	ahead := s.window()
	if i := bytes.Index(ahead, []byte(end)); i >= 0 {
		s.skip(i + len(end))
		return ahead[:i], true
	}
	if len(ahead) < len(end) {
		s.skip(len(ahead))
		return nil, false
	}
	piece = ahead[:len(ahead)-len(end)+1]
	s.skip(len(piece))
	return piece, false
}

func (s *Scanner) skipPast(end string) {
	for {
		if piece, ended := s.until(end); ended || piece == nil {
			return
		}
	}
}

// Next skips to the next tag. Its error is io.EOF at the end.
func (s *Scanner) Next() (Tag, error) {
	for {
		ahead := s.window()
		switch i := bytes.IndexByte(ahead, '<'); {
		case len(ahead) == 0:
			return Tag{}, s.source.err
		case i < 0:
			s.skip(len(ahead))
		case i > 0:
			s.skip(i)
		case s.take("<!--"):
			s.skipPast("-->")
		case s.take(cdataStart):
			s.skipPast(cdataEnd)
		default:
			match := tagPattern.FindSubmatch(s.peek(maxTag))
			if match == nil {
				s.skip(1)
				continue
			}
			tag := Tag{Name: strings.ToLower(string(match[2])), End: len(match[1]) > 0, Empty: len(match[4]) > 0, Attributes: map[string]string{}}
			for _, pair := range attribute.FindAllStringSubmatch(string(match[3]), -1) {
				tag.Attributes[strings.ToLower(pair[1])] = html.UnescapeString(pair[2] + pair[3] + pair[4])
			}
			s.skip(len(match[0]))
			return tag, nil
		}
	}
}

// Text streams what lies between the start tag that Next returned and its end tag. Other tags
// are part of the text. If the end tag never comes, the error is io.ErrUnexpectedEOF.
func (s *Scanner) Text(start Tag) io.Reader {
	// Space that only lays out a CDATA section is not data.
	if ahead := s.peek(maxTag); !start.Empty && bytes.HasPrefix(bytes.TrimSpace(ahead), []byte(cdataStart)) {
		s.skip(bytes.IndexByte(ahead, '<'))
	}
	return &text{Scanner: s, endTag: []byte("</" + start.Name), done: start.Empty}
}

type text struct {
	*Scanner
	endTag, pending         []byte
	inCDATA, wasCDATA, done bool
}

func (t *text) Read(p []byte) (int, error) {
	for len(t.pending) == 0 {
		if t.done {
			return 0, io.EOF
		}
		if len(t.peek(1)) == 0 {
			if errors.Is(t.source.err, io.EOF) {
				return 0, io.ErrUnexpectedEOF
			}
			return 0, t.source.err
		}
		t.advance()
	}
	n := copy(p, t.pending)
	t.pending = t.pending[n:]
	return n, nil
}

func (t *text) advance() {
	if t.inCDATA {
		piece, ended := t.until(cdataEnd)
		t.pending, t.inCDATA, t.wasCDATA = piece, !ended, true
		return
	}
	if t.inCDATA = t.take(cdataStart); t.inCDATA {
		return
	}
	ahead := t.window()
	rest := ahead
	if t.wasCDATA {
		rest, t.wasCDATA = bytes.TrimLeft(ahead, " \t\r\n"), false
	}
	if len(rest) > len(t.endTag) && bytes.EqualFold(rest[:len(t.endTag)], t.endTag) {
		if rest = bytes.TrimLeft(rest[len(t.endTag):], " \t\r\n"); len(rest) > 0 && rest[0] == '>' {
			t.skip(len(ahead) - len(rest) + 1)
			t.done = true
			return
		}
	}
	if ahead[0] == '&' {
		if match := entity.Find(ahead[:min(len(ahead), 12)]); match != nil {
			t.pending = []byte(html.UnescapeString(string(match)))
			t.skip(len(match))
			return
		}
	}
	if i := bytes.IndexAny(ahead[1:], "<&"); i >= 0 {
		ahead = ahead[:i+1]
	}
	t.pending = ahead
	t.skip(len(ahead))
}
