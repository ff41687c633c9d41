package c

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
)

var (
	token       = regexp.MustCompile(`\w+|\S`)
	identifier  = regexp.MustCompile(`^[A-Za-z]\w*$`)
	enumeration = regexp.MustCompile(`\benum\b[\s\w]*(\{[^{}]*)\}`)
	enumerator  = regexp.MustCompile(`[{,]\s*([A-Za-z]\w*)`)
)

// definition is a function as the solution wrote it.
type definition struct {
	offset        int
	returns, body string
	parameters    []string
}

// outline is what a solution defines outside its functions.
type outline struct {
	// active is the code that the preprocessor keeps, without comments and literals.
	active string
	// names holds functions, variables, types and constants, and tags those of structs and the like.
	names, tags map[string]bool
	functions   map[string]definition
}

func outlineOf(code string) outline {
	o := outline{active: native.Active(code), names: map[string]bool{}, tags: map[string]bool{}, functions: map[string]definition{}}
	top := lang.TopLevel(o.active)
	for _, span := range enumeration.FindAllStringSubmatchIndex(o.active, -1) {
		if top[span[0]] == ' ' {
			continue
		}
		for _, m := range enumerator.FindAllStringSubmatch(o.active[span[2]:span[3]], -1) {
			o.names[m[1]] = true
		}
	}
	spans := token.FindAllStringIndex(top, -1)
	words := make([]string, len(spans))
	for i, span := range spans {
		words[i] = top[span[0]:span[1]]
	}
	start := 0
	for i, word := range words {
		switch {
		case word == ";":
			o.addVariables(words[start : i+1])
			start = i + 1
		case word == "}" && i >= start+2 && words[i-2] == ")":
			o.addFunction(words[start:i-1], spans[start:i+1])
			start = i + 1
		}
	}
	return o
}

// addVariables takes a declaration, with its semicolon. A prototype or an extern defines nothing.
func (o *outline) addVariables(words []string) {
	depth, inValue := 0, words[0] == "extern"
	for i, word := range words[:len(words)-1] {
		switch next := words[i+1]; {
		case word == "(" || word == "[":
			depth++
		case word == ")" || word == "]":
			depth--
		case depth == 0 && (word == "=" || word == ","):
			inValue = word == "=" || words[0] == "extern"
		case inValue || !identifier.MatchString(word) || isTagKeyword(word):
		case i > 0 && isTagKeyword(words[i-1]):
			o.tags[word] = o.tags[word] || next == "{"
		case depth == 0 && strings.Contains("[=,;", next), depth == 1 && i > 1 && words[i-2]+words[i-1] == "(*" && strings.Contains(")[", next):
			o.names[word] = true
		}
	}
}

func isTagKeyword(word string) bool { return word == "struct" || word == "union" || word == "enum" }

// addFunction takes the words up to a function's body, and their spans with those of its two braces.
func (o *outline) addFunction(words []string, spans [][]int) {
	var parameters []string
	depth, end := 0, spans[len(words)-1][0]
	for i := len(words) - 1; i > 0; i-- {
		if words[i] == ")" {
			depth++
		}
		if depth == 1 && (words[i] == "," || words[i] == "(") {
			parameters, end = append(parameters, o.active[spans[i][1]:end]), spans[i][0]
		}
		if words[i] != "(" {
			continue
		}
		if depth--; depth == 0 && identifier.MatchString(words[i-1]) {
			slices.Reverse(parameters)
			if only := strings.TrimSpace(parameters[0]); only == "" || only == "void" {
				parameters = nil
			}
			o.names[words[i-1]] = true
			o.functions[words[i-1]] = definition{
				offset: spans[i-1][0], returns: strings.Join(words[:i-1], " "), parameters: parameters,
				body: o.active[spans[len(words)][0]:spans[len(words)+1][1]],
			}
		}
		if depth == 0 {
			return
		}
	}
}

func (o *outline) line(offset int) int { return lang.LineAt(o.active, offset) }

var lastWord = regexp.MustCompile(`(\w+)[\s\[\]]*$`)

// onlyAssigns reports whether the function does nothing with a pointer parameter but assign through it.
func (d definition) onlyAssigns(index int) bool {
	if index >= len(d.parameters) {
		return false
	}
	m := lastWord.FindStringSubmatch(d.parameters[index])
	if m == nil {
		return false
	}
	rest := regexp.MustCompile(`\*\s*`+m[1]+`[\s)]*=[^=]`).ReplaceAllString(d.body, " ")
	return !lang.Mentions(rest, m[1])
}
