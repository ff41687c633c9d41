package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func readSolution(path, language string) (judge.Solution, error) {
	if language == "" {
		var known bool
		if language, known = judge.LanguageOfFile(path); !known {
			return judge.Solution{}, fmt.Errorf("the name %s does not tell its language; give one with --language (`duipai doctor` lists them)", path)
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return judge.Solution{}, err
	}
	defer func() { _ = file.Close() }()
	// Twice the limit allows for UTF-16. The judge refuses what is still too long once decoded.
	saved, err := io.ReadAll(io.LimitReader(file, 2*judge.MaxSourceBytes+4))
	if err != nil {
		return judge.Solution{}, err
	}
	source := decodeSource(saved)
	if len(source) <= judge.MaxSourceBytes && strings.ContainsRune(source, 0) {
		return judge.Solution{}, fmt.Errorf("%s is not a text file; give the source code, saved as UTF-8", path)
	}
	return judge.Solution{Language: language, Source: source}, nil
}

// decodeSource reads UTF-8, UTF-16, and what Windows editors call ANSI: GBK or else Windows-1252.
func decodeSource(saved []byte) string {
	decode := func(fallback encoding.Encoding) string {
		// These decoders replace what they cannot read, and never fail.
		text, _, _ := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), saved)
		return string(text)
	}
	switch {
	case len(saved) > 1 && saved[0] != 0 && saved[1] == 0:
		return decode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM))
	case utf8.Valid(saved):
		return string(saved)
	}
	if text := decode(simplifiedchinese.GB18030); !strings.ContainsRune(text, utf8.RuneError) {
		return text
	}
	return decode(charmap.Windows1252)
}
