package authoring

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// StatedEncoding reads the encoding that the sender of a file names. Its refusal has Field "encoding".
func StatedEncoding(label string) (charset.Encoding, error) {
	stated, err := charset.Named(strings.TrimSpace(label))
	if err != nil {
		return "", invalid("encoding", phrase.Of(err))
	}
	return stated, nil
}
