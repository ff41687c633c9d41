package mend

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

type kind int

const (
	// none is the kind beyond either end of a source.
	none kind = iota
	name
	keyword
	number
	literal
	sign
)

type token struct {
	kind       kind
	text       string
	start, end int
	line       int
	// partner is the other bracket of a pair. For any other token it is the token's own index.
	partner int
	// within is the innermost open bracket, or -1.
	within int
	// inType marks a part of a type, which is no expression however it looks.
	inType bool
	// owner is the innermost statement. It is nil for the braces of a block.
	owner *statement
}

var (
	lexeme = regexp.MustCompile(`0[xXbB][0-9a-fA-F_]+\w*|\d[\d_]*(?:\.\d+)?(?:[eE][+-]?\d+)?\w*|` +
		`[\p{L}_$][\p{L}\p{N}\p{M}_$]*|>>>=?|\.\.[.=]?|[=!]==|(?:<<|>>|\*\*|//)=?|` +
		`->|=>|::|\+\+|--|&&|\|\||\?\?|\?\.|[-+*/%&|^<>=!:]=|\S`)
	literalPrefix = regexp.MustCompile(`^(?i:[fbru]|fr|rf|br|rb)$`)
)

// tokenise leaves out comments and imports.
func tokenise(source string, language lang.Language) []token {
	code := language.Syntax.Code(source)
	tokens := literalsOf(source, language.Syntax)
	for _, span := range lexeme.FindAllStringIndex(code, -1) {
		text := code[span[0]:span[1]]
		tokens = append(tokens, token{kind: kindOf(text, language.Lexicon), text: text, start: span[0], end: span[1]})
	}
	slices.SortFunc(tokens, func(a, b token) int { return a.start - b.start })
	tokens = withoutImports(tokens, language.Lexicon.Imports(code))

	var joined []token
	line, counted := 1, 0
	for _, t := range tokens {
		last := len(joined) - 1
		if t.kind == literal && last >= 0 && joined[last].end == t.start &&
			literalPrefix.MatchString(joined[last].text) {
			t.start, joined = joined[last].start, joined[:last]
			t.text = source[t.start:t.end]
		}
		line += strings.Count(source[counted:t.start], "\n")
		t.line, counted = line, t.start
		if t.text != `\` {
			joined = append(joined, t)
		}
	}
	pairBrackets(joined)
	return joined
}

func literalsOf(source string, syntax lang.Syntax) []token {
	var tokens []token
	for start, end := range syntax.NotCode(source) {
		text := source[start:end]
		if strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*") || strings.HasPrefix(text, "#") {
			continue
		}
		// A regular expression is recognised together with the sign before it.
		if strings.ContainsAny(text[:1], "(,=:") {
			tokens = append(tokens, token{kind: sign, text: text[:1], start: start, end: start + 1})
			start++
		}
		tokens = append(tokens, token{kind: literal, text: source[start:end], start: start, end: end})
	}
	return tokens
}

func kindOf(text string, lexicon lang.Lexicon) kind {
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case lexicon.IsKeyword(text):
		return keyword
	case unicode.IsDigit(first):
		return number
	case unicode.IsLetter(first) || first == '_' || first == '$':
		return name
	default:
		return sign
	}
}

// withoutImports also drops the module's name and the semicolon that may follow one.
func withoutImports(tokens []token, imports [][]int) []token {
	var kept []token
	following := false
	for _, t := range tokens {
		for len(imports) > 0 && imports[0][1] <= t.start {
			imports = imports[1:]
		}
		inside := len(imports) > 0 && imports[0][0] <= t.start
		following = inside || following && (t.kind == literal || t.text == ";")
		if !following {
			kept = append(kept, t)
		}
	}
	return kept
}

// pairBrackets leaves a bracket that has no partner, as in a macro, to be a plain sign.
func pairBrackets(tokens []token) {
	outline := bytes.Repeat([]byte(" "), len(tokens))
	for i, t := range tokens {
		if len(t.text) == 1 {
			outline[i] = t.text[0]
		}
	}
	partners, _ := lang.Pairs(string(outline))
	within := -1
	for i := range tokens {
		partner, isPaired := partners[i]
		if !isPaired {
			partner = i
		}
		if partner < i {
			within = tokens[partner].within
		}
		tokens[i].partner, tokens[i].within = partner, within
		if tokens[i].is("(", "[", "{") {
			within = i
		}
	}
}

func (t token) is(texts ...string) bool { return slices.Contains(texts, t.text) }

func (t token) isAssignment() bool {
	return t.kind == sign && strings.HasSuffix(t.text, "=") && !t.is("==", "!=", "<=", ">=", "===", "!==", "..=")
}

// isValue reports whether a token is an operand by itself.
func (t token) isValue() bool {
	return t.kind == name || t.kind == number || t.kind == literal ||
		t.is("true", "false", "True", "False", "None", "null", "nullptr", "this", "self")
}

func (t token) isTypeWord() bool {
	return t.is("int", "long", "short", "char", "float", "double", "bool", "boolean", "byte", "auto", "void",
		"unsigned", "let", "var", "const", "mut") && t.kind == keyword
}
