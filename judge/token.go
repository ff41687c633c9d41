package judge

import "github.com/duipai-oj/duipai/judge/internal/lang/registry"

// Token is a word, a number or one sign of a source, from byte Start up to byte End.
type Token struct {
	Start, End int
	// IsName marks a word that is no keyword, and so could be renamed.
	IsName bool
}

// Tokenize returns the source with plain line ends and spaces, and the tokens of that text. They leave out comments,
// quoted literals, imports, and the signs that a formatter moves. An unknown language has none. It needs no toolchain.
func Tokenize(s Solution) (text string, tokens []Token) {
	language, known := registry.Find(s.Language)
	if !known {
		return s.Source, nil
	}
	text = language.Syntax.Clean(s.Source)
	for _, token := range language.Lexicon.Tokens(language.Syntax.Code(text)) {
		tokens = append(tokens, Token(token))
	}
	return text, tokens
}
