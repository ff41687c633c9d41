package charset

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"github.com/wlynxg/chardet/consts"
)

const (
	sampleBytes = 32 << 10
	// The library is sure from the first of these confidences, and leans from the second. It gives Western text at most 0.73.
	sure  = 0.85
	leans = 0.5
)

// Detect tells the encoding of a file from its content, or returns none if it cannot.
func Detect(saved []byte) Encoding {
	if utf8.Valid(saved) && bytes.IndexByte(saved, 0) < 0 {
		return UTF8
	}
	sample := sampleOf(saved)
	// Left to itself, the library takes short Western and Chinese text for Turkish, Thai or Russian.
	named, confidence := guess(sample, consts.CjkLangFilter)
	found := pairsOf(sample)
	switch {
	case confidence >= sure && (named.IsUnicode() || named == GBK):
		return named
	case bytes.IndexByte(sample, 0) >= 0:
		return orderOfLineEnd(saved)
	case confidence >= sure && isConfirmed(named, found):
		return named
	case found.mayBeChinese() && (found.areCommonChinese() || !isCyrillic(sample)):
		return GBK
	case confidence >= leans && named == Western && !found.prevail():
		return Western
	}
	return ""
}

// DetectWide is for the start of a file that may be binary data. It returns none unless that is plainly UTF-16: it has
// the mark, or it is ASCII.
func DetectWide(head []byte) Encoding {
	isMarked := len(head) >= 2 && head[0] >= 0xfe && head[1] >= 0xfe
	isHalfZeros := len(head) >= 4 && 2*bytes.Count(head, []byte{0}) == len(head) && utf8.Valid(head)
	if !isMarked && !isHalfZeros {
		return ""
	}
	if from := Detect(head); from.IsWide() {
		return from
	}
	return ""
}

func guess(sample []byte, among consts.LangFilter) (Encoding, float64) {
	detector := chardet.NewUniversalDetector(among)
	detector.Feed(sample)
	result := detector.GetResult()
	switch result.Encoding {
	case consts.UTF8SIG:
		return UTF8, result.Confidence
	case consts.Johab: // The library gives it the name of EUC-KR.
		return "", 0
	}
	named, _ := Named(result.Charset) // A name that the standard lacks tells nothing.
	return named, result.Confidence
}

// isConfirmed asks again with each character once. One Chinese word that is repeated, as a folder's name is
// in a zip, may make the library sure of Korean or Big5.
func isConfirmed(named Encoding, found *pairs) bool {
	again, confidence := guess(found.distinct, consts.CjkLangFilter)
	return named != "" && again == named && confidence >= sure
}

func isCyrillic(sample []byte) bool {
	named, confidence := guess(sample, consts.AllLangFilter)
	return confidence >= sure && (named == "windows-1251" || named == "koi8-r")
}

// sampleOf bounds the library's work, and gives it the 8 bytes that it needs to know UTF-16.
func sampleOf(saved []byte) []byte {
	if len(saved) < 8 {
		return bytes.Repeat(saved, 4)
	}
	telling := slices.IndexFunc(saved, func(b byte) bool { return b == 0 || b >= utf8.RuneSelf })
	start := max(0, telling-sampleBytes/2) &^ 1
	return saved[start:min(len(saved), start+sampleBytes)]
}

// orderOfLineEnd tells UTF-16 with no mark, which the library knows only if it is nearly all ASCII.
func orderOfLineEnd(saved []byte) Encoding {
	switch {
	case bytes.Index(saved, []byte("\n\x00"))%2 == 0:
		return UTF16LE
	case bytes.Index(saved, []byte("\x00\n"))%2 == 0:
		return UTF16BE
	}
	return ""
}
