package value

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/phrase"
)

const endOfText rune = -1

// scanner reads notation as people paste it. Outside string literals,
// full-width forms count as their ASCII twins and every kind of blank is a space.
type scanner struct {
	text string
	at   int
}

func fold(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	}
	switch r {
	case '【':
		return '['
	case '】':
		return ']'
	case '、':
		return ','
	case '−', '–':
		return '-'
	case '\uFEFF', '\u200B', '\u200C', '\u200D', '\u200E', '\u200F', '\u2060':
		return ' '
	}
	return r
}

// current returns the folded character at the position, and its width in bytes.
func (s *scanner) current() (rune, int) {
	if s.at >= len(s.text) {
		return endOfText, 0
	}
	r, width := utf8.DecodeRuneInString(s.text[s.at:])
	return fold(r), width
}

// peek skips blanks and returns the next character.
func (s *scanner) peek() rune {
	for {
		r, width := s.current()
		if !unicode.IsSpace(r) {
			return r
		}
		s.at += width
	}
}

// take consumes the next character if it is want.
func (s *scanner) take(want rune) bool {
	if s.peek() != want {
		return false
	}
	_, width := s.current()
	s.at += width
	return true
}

// run consumes the characters that belong, and returns them folded.
func (s *scanner) run(belongs func(rune) bool) string {
	s.peek()
	start, plain := s.at, true
	for {
		r, width := s.current()
		if r == endOfText || !belongs(r) {
			break
		}
		plain = plain && width == 1
		s.at += width
	}
	if plain {
		return s.text[start:s.at]
	}
	return strings.Map(fold, s.text[start:s.at])
}

// word consumes a number or a bare word such as true or null.
func (s *scanner) word() string {
	return s.run(func(r rune) bool { return isNamePart(r) || r == '-' || r == '+' || r == '.' || r == '#' })
}

func (s *scanner) name() string { return s.run(isNamePart) }

func isNamePart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

// upcoming describes what comes next, for a message.
func (s *scanner) upcoming() phrase.Text {
	if s.peek() == endOfText {
		return phrase.New("the end of the input", "输入的末尾")
	}
	rest := s.text[s.at:]
	if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
		rest = rest[:end]
	}
	return phrase.Verbatim("`" + Abbreviate(rest) + "`")
}

// Abbreviate shortens text to a length that suits a message.
func Abbreviate(text string) string {
	const most = 40
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}

// closingQuotes returns the characters that may end a string opened by r.
// Word processors curl quotes, and not always in the right direction.
func closingQuotes(r rune) string {
	switch r {
	case '"':
		return `"`
	case '\'':
		return `'`
	case '“', '”', '＂':
		return `“”＂"`
	case '‘', '’', '＇':
		return `‘’＇'`
	}
	return ""
}

// quoted consumes a string literal. found is false when none starts here.
func (s *scanner) quoted() (text string, found bool, err error) {
	s.peek()
	opening, width := utf8.DecodeRuneInString(s.text[s.at:])
	closing := closingQuotes(opening)
	if closing == "" {
		return "", false, nil
	}
	s.at += width
	var out strings.Builder
	for s.at < len(s.text) && s.text[s.at] != '\n' {
		r, width := utf8.DecodeRuneInString(s.text[s.at:])
		s.at += width
		if strings.ContainsRune(closing, r) {
			return out.String(), true, nil
		}
		if r == '\\' {
			if r, err = s.escape(); err != nil {
				return "", true, err
			}
		}
		out.WriteRune(r)
	}
	return "", true, phrase.New("has no closing quote", "缺少右引号")
}

func (s *scanner) escape() (rune, error) {
	const letters, meanings = `"'\/bfnrt`, "\"'\\/\b\f\n\r\t"
	if s.at < len(s.text) {
		if i := strings.IndexByte(letters, s.text[s.at]); i >= 0 {
			s.at++
			return rune(meanings[i]), nil
		}
	}
	r, ok := s.codeUnit("u")
	if ok && utf16.IsSurrogate(r) {
		low, _ := s.codeUnit(`\u`)
		r = utf16.DecodeRune(r, low)
		ok = r != unicode.ReplacementChar
	}
	if !ok {
		return 0, phrase.New(`has an invalid escape; write a backslash as \\`, `含有无效的转义；反斜杠请写成 \\`)
	}
	return r, nil
}

func (s *scanner) codeUnit(prefix string) (rune, bool) {
	digits, found := strings.CutPrefix(s.text[s.at:], prefix)
	if !found || len(digits) < 4 {
		return 0, false
	}
	unit, err := strconv.ParseUint(digits[:4], 16, 16)
	s.at += len(prefix) + 4
	return rune(unit), err == nil
}
