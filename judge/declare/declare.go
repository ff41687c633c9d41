// Package declare reads a function or a class problem from two small texts, its signature and its constraints.
package declare

import (
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/phrase"
)

const maxTextBytes = 16 << 10

// Parse reads a declaration. An error is a phrase.Text that names the line and the way out.
func Parse(signature, constraints string) (*constraint.Set, error) {
	if len(signature) > maxTextBytes || len(constraints) > maxTextBytes {
		return nil, phrase.New("the signature and the constraints may have %d KiB each; shorten them",
			"签名和数据范围各不能超过 %d KiB；请缩短", maxTextBytes>>10)
	}
	if !utf8.ValidString(signature) || !utf8.ValidString(constraints) {
		return nil, phrase.New("the text is not valid UTF-8; save it as UTF-8 and try again",
			"文本不是有效的 UTF-8；请另存为 UTF-8 后重试")
	}
	parsed, err := Signature(signature)
	if err != nil {
		return nil, err
	}
	return constraint.Parse(parsed, constraints)
}
