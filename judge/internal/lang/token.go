package lang

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Lexicon is what tells a language's structure from the words that its author chose.
type Lexicon struct {
	// Keywords cannot be names.
	Keywords []string
	// Imports matches, in the result of Syntax.Code, what only brings names in.
	Imports *regexp.Regexp
}

// Token is a word, a number or one sign, with its place in bytes.
type Token struct {
	Start, End int
	// Name marks a word that is no keyword.
	Name bool
}

// layoutSigns are those that a formatter adds and removes.
const layoutSigns = `;,{}\`

// Tokens splits a cleaned source. It leaves out comments, quoted literals, imports and layout.
func (l Lexicon) Tokens(syntax Syntax, source string) []Token {
	code := l.Imports.ReplaceAllStringFunc(syntax.Code(source), func(match string) string { return strings.Repeat(" ", len(match)) })
	var tokens []Token
	for at := 0; at < len(code); {
		first, size := utf8.DecodeRuneInString(code[at:])
		token := Token{Start: at, End: at + size}
		if inWord(first) {
			token.End = len(code) - len(strings.TrimLeftFunc(code[at:], inWord))
			token.Name = !unicode.IsDigit(first) && !slices.Contains(l.Keywords, code[at:token.End])
		}
		if at = token.End; !unicode.IsSpace(first) && !strings.ContainsRune(layoutSigns, first) {
			tokens = append(tokens, token)
		}
	}
	return tokens
}

func inWord(r rune) bool {
	return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}
