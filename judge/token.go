package judge

import (
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
)

// Token is a word, a number or one sign of a source, from byte Start up to byte End.
type Token struct {
	Start, End int
	// Name marks a word that is no keyword, and so could be renamed.
	Name bool
}

// Tokenizer splits sources in any language. It runs nothing, and is safe for concurrent use.
type Tokenizer struct {
	syntaxes map[string]lang.Syntax
	lexicons map[string]lang.Lexicon
}

// NewTokenizer needs no toolchain.
func NewTokenizer() *Tokenizer {
	t := &Tokenizer{syntaxes: map[string]lang.Syntax{}, lexicons: registry.Lexicons()}
	for _, language := range registry.All() {
		t.syntaxes[language.ID] = language.Syntax
	}
	return t
}

// Split returns the source with plain line ends and spaces, and the tokens of that text. They leave out
// comments, quoted literals, imports, and the signs that a formatter moves. An unknown language has none.
func (t *Tokenizer) Split(s Solution) (text string, tokens []Token) {
	lexicon, known := t.lexicons[s.Language]
	if !known {
		return s.Source, nil
	}
	syntax := t.syntaxes[s.Language]
	text = syntax.Clean(s.Source)
	for _, token := range lexicon.Tokens(syntax, text) {
		tokens = append(tokens, Token(token))
	}
	return text, tokens
}
