package judge

import (
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
)

// Token is a word, a number or one sign of a source.
type Token = lang.Token

// Tokenize returns the source with plain line ends and spaces, and the tokens of that text. They leave out comments,
// quoted literals, imports, and the signs that a formatter moves. An unknown language has none. It needs no toolchain.
func Tokenize(s Solution) (text string, tokens []Token) {
	language, known := registry.Find(s.Language)
	if !known {
		return s.Source, nil
	}
	text = language.Syntax.Clean(s.Source)
	return text, language.Lexicon.Tokens(language.Syntax.Code(text))
}
