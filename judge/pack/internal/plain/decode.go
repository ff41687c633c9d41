// Package plain turns text as people save it into UTF-8 with Unix line ends.
package plain

import (
	"bufio"
	"bytes"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf "golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\ufeff"

// Decode returns a small file as UTF-8, from UTF-8, UTF-16, GBK or Windows-1252, with no byte-order mark and no CR.
func Decode(content []byte) string {
	if from := guess(content); from != nil {
		content, _ = from.NewDecoder().Bytes(content)
	}
	text := strings.TrimLeft(string(content), byteOrderMark)
	if strings.Contains(text, "\r") {
		text = lineEnd.ReplaceAllString(text, "\n")
	}
	return text
}

var (
	lineEnd  = regexp.MustCompile(`\r+\n|\r`)
	declared = regexp.MustCompile(`^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)`)
)

// DecodeXML streams a document as UTF-8. Its bytes count for more than its declaration, which editors leave stale.
func DecodeXML(r io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(r, headSize)
	head, _ := buffered.Peek(headSize)
	from := guess(wholeRunes(head))
	isASCII := !bytes.ContainsFunc(head, func(r rune) bool { return r > unicode.MaxASCII })
	if match := declared.FindSubmatch(head); match != nil && (from != nil || isASCII) {
		if named, err := htmlindex.Get(string(match[1])); err == nil {
			if name, _ := htmlindex.Name(named); !strings.HasPrefix(name, "utf") {
				from = named
			}
		}
	}
	if from == nil {
		return buffered
	}
	return from.NewDecoder().Reader(buffered)
}

// wholeRunes drops a character that the end of a full head may have cut in two.
func wholeRunes(head []byte) []byte {
	for i := len(head) - 1; len(head) >= headSize && i >= len(head)-utf8.UTFMax; i-- {
		if utf8.RuneStart(head[i]) {
			return head[:i]
		}
	}
	return head
}

// guess returns nil for UTF-8.
func guess(content []byte) encoding.Encoding {
	if wide := utf16Of(content); wide != nil {
		return wide
	}
	if utf8.Valid(content) || bytes.HasPrefix(content, []byte(byteOrderMark)) && utf8.Valid(wholeRunes(content)) {
		return nil
	}
	if LooksLikeGBK(content) {
		return simplifiedchinese.GB18030
	}
	return charmap.Windows1252
}

// LooksLikeGBK tells text that is not UTF-8 from a Western code page: common Chinese has two high
// bytes to a character, where an accented letter stands among ASCII.
func LooksLikeGBK(content []byte) bool {
	paired, alone := 0, 0
	for i := 0; i < len(content); i++ {
		switch {
		case content[i] < utf8.RuneSelf:
		case i+1 < len(content) && content[i+1] >= utf8.RuneSelf:
			paired++
			i++
		default:
			alone++
		}
	}
	return paired > alone
}

// utf16Of recognises UTF-16 by its mark, or else by ASCII text in every other byte.
func utf16Of(head []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}), isWideASCII(head, 0):
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}), isWideASCII(head, 1):
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	}
	return nil
}

func isWideASCII(head []byte, low int) bool {
	for i := 0; i+1 < len(head); i += 2 {
		if c := head[i+low]; head[i+1-low] != 0 || c > unicode.MaxASCII || isBinary(c) {
			return false
		}
	}
	return len(head) >= 4 && len(head)%2 == 0
}

// isBinary reports whether c is a control character that text does not use.
func isBinary(c byte) bool {
	const endOfFile, escape = 0x1a, 0x1b
	return c < ' ' && (c < '\t' || c > '\r') && c != endOfFile && c != escape
}
