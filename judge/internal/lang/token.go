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
	imports  *regexp.Regexp
	keywords []string
}

// NewLexicon takes the pattern of what only brings names in, as it stands in the result of Syntax.Code,
// and the keywords, with spaces between.
func NewLexicon(imports, keywords string) Lexicon {
	return Lexicon{imports: regexp.MustCompile(imports), keywords: strings.Fields(keywords)}
}

// IsKeyword reports whether a word cannot be a name.
func (l Lexicon) IsKeyword(word string) bool { return slices.Contains(l.keywords, word) }

// Keywords lists the words that cannot be names.
func (l Lexicon) Keywords() []string { return l.keywords }

// Imports lists where the result of Syntax.Code only brings names in.
func (l Lexicon) Imports(code string) [][]int { return l.imports.FindAllStringIndex(code, -1) }

// Token is a word, a number or one sign, with its place in bytes.
type Token struct {
	Start, End int
	// IsName marks a word that is no keyword.
	IsName bool
}

// layoutSigns are those that a formatter adds and removes.
const layoutSigns = `;,{}\`

// Tokens splits the result of Syntax.Code. It leaves out imports and layout.
func (l Lexicon) Tokens(code string) []Token {
	code = l.imports.ReplaceAllStringFunc(code, func(match string) string { return strings.Repeat(" ", len(match)) })
	var tokens []Token
	for at := 0; at < len(code); {
		first, size := utf8.DecodeRuneInString(code[at:])
		token := Token{Start: at, End: at + size}
		if inWord(first) {
			token.End = len(code) - len(strings.TrimLeftFunc(code[at:], inWord))
			token.IsName = !unicode.IsDigit(first) && !l.IsKeyword(code[at:token.End])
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
