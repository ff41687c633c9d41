package javascript

import (
	"regexp"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var dynamic = lang.Dynamic{
	Nothing: "undefined", Print: regexp.MustCompile(`\bconsole\.log\s*\(`), Body: body,
	OneRow: regexp.MustCompile(`(?m)([\w.]+) *= *` + newArray + `\.fill\((?:\[\]|` + newArray +
		`(?:\.fill` + parameters + `)?)\) *(?:[;,]|\n\s*[^.\s])`),
	NewRows: "Array.from({ length: n }, () => Array(m).fill(0))",
}

const (
	parameters = `\((?:[^()]|\([^()]*\))*\)`
	newArray   = `(?:new +)?Array` + parameters
)

// innerFunction is sought again after each match, so no part of it may run on past the next one.
var innerFunction = regexp.MustCompile(`(?:=>|\bfunction\b[^(={]*` + parameters + `|\bclass\b[^={]*)\s*\{`)

func body(source lang.Excerpt, name string) lang.Body {
	header := regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\s*(?:[=:]\s*(?:function\b[^(]*)?)?` +
		`(?:` + parameters + `\s*(?:=>)?|\w+\s*=>)\s*\{`)
	matches := header.FindAllStringIndex(source.Code, 2)
	if len(matches) != 1 {
		return lang.Body{}
	}
	start := matches[0][1]
	found := lang.Body{Excerpt: source.Part(start, lang.Closing(source.Code, start-1))}
	code := []byte(found.Code)
	for at := 0; ; {
		inner := innerFunction.FindIndex(code[at:])
		if inner == nil {
			break
		}
		end := lang.Closing(found.Code, at+inner[1]-1)
		lang.Blank(code[at+inner[1] : end])
		at = end
	}
	found.Code = string(code)
	found.Ends = ends(found.Code)
	return found
}

var conditional = regexp.MustCompile(`(?:\b(?:if|for|while)\s*` + parameters + `|\belse)\s*\breturn\b`)

// ends reports whether a body has a return outside all blocks that is no branch of an if, nor the body of a loop.
func ends(code string) bool {
	return lang.Mentions(conditional.ReplaceAllString(lang.TopLevel(code), " "), "return")
}
