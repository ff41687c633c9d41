// Package plain turns the files of a package, as people save them, into UTF-8 with Unix line ends.
package plain

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"regexp"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/charset"
)

// Decode is charset.Decode for one of many files. Packages mix UTF-8 with one other encoding, which is the stated one.
func Decode(name string, saved []byte, stated charset.Encoding) (string, charset.Encoding, error) {
	if stated == "" {
		return charset.Decode(name, saved, "")
	}
	if detected := charset.Detect(saved); detected.IsUnicode() {
		return charset.Decode(name, saved, detected)
	}
	return charset.Decode(name, saved, stated)
}

// Skim returns the start of a file with its ASCII readable, however it was saved.
func Skim(head []byte) string {
	from := cmp.Or(charset.DetectWide(head), charset.UTF8)
	text, _ := io.ReadAll(from.Reader(bytes.NewReader(head))) // Decoders never fail.
	return charset.Clean(string(text))
}

var declaration = regexp.MustCompile(`^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)`)

// DecodeXML streams a document as UTF-8, and says from what. Its bytes count for more than its declaration, which
// editors leave stale. If its start tells nothing, or mixes encodings, it passes unchanged, for Decode to read
// each element.
func DecodeXML(r io.Reader, stated charset.Encoding) (io.Reader, charset.Encoding) {
	buffered := bufio.NewReaderSize(r, headSize)
	head, _ := buffered.Peek(headSize)
	from := charset.Detect(wholeRunes(head))
	isASCII := !bytes.ContainsFunc(head, func(r rune) bool { return r >= utf8.RuneSelf || r == 0 })
	if isASCII || !from.IsUnicode() {
		from = cmp.Or(stated, declaredIn(head), from)
	}
	if from == "" || from == charset.UTF8 || !from.IsWide() && !isValidIn(from, head) {
		return buffered, charset.UTF8
	}
	return from.Reader(buffered), from
}

// isValidIn reads up to the last byte that cannot be part of another character.
func isValidIn(from charset.Encoding, head []byte) bool {
	end := bytes.LastIndexAny(head, "<\n ")
	_, _, err := charset.Decode("", head[:end+1], from)
	return err == nil
}

// declaredIn passes over Unicode, which would have shown in the bytes.
func declaredIn(head []byte) charset.Encoding {
	match := declaration.FindSubmatch(head)
	if match == nil {
		return ""
	}
	declared, _ := charset.Named(string(match[1])) // An unknown name declares nothing.
	if declared.IsUnicode() {
		return ""
	}
	return declared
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
