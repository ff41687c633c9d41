// Package charset turns a file that someone saved into text. It is the only place that tells one encoding from another.
package charset

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// Encoding is a name from the WHATWG Encoding Standard. The zero value means that none is stated, or known.
type Encoding string

// The encodings that have rules of their own here. Detect may tell others too.
const (
	UTF8    Encoding = "utf-8"
	UTF16LE Encoding = "utf-16le"
	UTF16BE Encoding = "utf-16be"
	GBK     Encoding = "gbk"
	Western Encoding = "windows-1252"
)

// Named takes any label of the standard, such as "GB2312" or "latin1". An empty one states nothing.
func Named(label string) (Encoding, error) {
	if label == "" {
		return "", nil
	}
	codec, err := htmlindex.Get(label)
	if err != nil || codec == encoding.Replacement {
		return "", phrase.New("%.40q is not a known encoding; use a name such as utf-8, gbk, big5 or windows-1252",
			"%.40q 不是已知的编码；请使用 utf-8、gbk、big5、windows-1252 等名称", label)
	}
	name, err := htmlindex.Name(codec)
	return Encoding(name), err
}

// UnmarshalText is Named, for flags.
func (e *Encoding) UnmarshalText(label []byte) error {
	named, err := Named(string(label))
	*e = named
	return err
}

// MarshalText gives the name.
func (e Encoding) MarshalText() ([]byte, error) { return []byte(e), nil }

// IsUnicode reports whether e is UTF-8 or UTF-16, which are not mistaken for others.
func (e Encoding) IsUnicode() bool { return e == UTF8 || e.IsWide() }

// IsWide reports whether e is UTF-16.
func (e Encoding) IsWide() bool { return e == UTF16LE || e == UTF16BE }

// Reader streams r as UTF-8, with U+FFFD for what it cannot read. A byte order mark counts for more than e, and is dropped.
func (e Encoding) Reader(r io.Reader) io.Reader { return transform.NewReader(r, e.decoder()) }

func (e Encoding) decoder() transform.Transformer {
	codec, err := htmlindex.Get(string(e))
	switch {
	case err != nil:
		codec = unicode.UTF8
	case e == GBK:
		codec = simplifiedchinese.GB18030 // The standard reads GBK as this, its superset.
	}
	return unicode.BOMOverride(codec.NewDecoder())
}

// Decode returns the Clean text of a file, and the encoding that it was read in: the stated one, or else the one that
// Detect tells. It replaces nothing that it cannot read; its error is a phrase.Text about the file called name.
func Decode[Name string | phrase.Text](name Name, saved []byte, stated Encoding) (string, Encoding, error) {
	from := stated
	if from == "" {
		from = Detect(saved)
	}
	text, _, _ := transform.Bytes(from.decoder(), saved) // These decoders never fail.
	line := firstBadLine(text, from == UTF8 && utf8.Valid(saved))
	switch {
	case bytes.IndexByte(text, 0) >= 0:
		return "", "", phrase.New("%s is not a text file; save it as UTF-8", "%s 不是文本文件；请另存为 UTF-8", name)
	case line == 0 && from != "":
		return Clean(string(text)), from, nil
	case from == "":
		return "", "", untold(name, phrase.Text{})
	case stated == "" && !from.IsUnicode():
		return "", "", untold(name, phrase.New(" (it looks like %s, but line %d is not)", "（看起来是 %s，但第 %d 行不是）", from, line))
	}
	return "", "", phrase.New("line %[2]d of %[1]s is not valid %[3]s; state the right encoding, or save it as UTF-8",
		"%[1]s 的第 %[2]d 行不是有效的 %[3]s；请指定正确的编码，或将其另存为 UTF-8", name, line, from)
}

// firstBadLine is 0 if there is none. In a file that needed no converting, a U+FFFD is the author's own.
func firstBadLine(text []byte, unconverted bool) int {
	at := bytes.IndexRune(text, utf8.RuneError) // This finds invalid bytes too.
	if at < 0 || unconverted {
		return 0
	}
	return 1 + bytes.Count(text[:at], []byte("\n"))
}

func untold(name any, detail phrase.Text) error {
	return phrase.New("%s is not UTF-8, and its encoding cannot be told%s; save it as UTF-8, or state the encoding, "+
		"such as gbk or windows-1252 (on the command line, with --encoding)",
		"%s 不是 UTF-8，也无法判断其编码%s；请另存为 UTF-8，或指定编码，如 gbk、windows-1252（命令行中用 --encoding）", name, detail)
}

// Clean drops a byte order mark, and ends every line with a line feed alone.
func Clean(text string) string {
	text = strings.TrimLeft(text, "\ufeff")
	if !strings.Contains(text, "\r") {
		return text
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}
