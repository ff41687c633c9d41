package python

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var dynamic = lang.Dynamic{
	Nothing: "None", Print: regexp.MustCompile(`\bprint\s*\(`), Body: body,
	OneRow:  regexp.MustCompile(`(?m)^[ \t]*([\w.]+) *= *\[\[[^\[\]\n]*\](?: *\*[^\[\]\n,]+)?\] *\* *(?:[^1 ]|1\d)`),
	NewRows: "[[0] * m for _ in range(n)]",
}

var (
	innerScope      = regexp.MustCompile(`^\s*(?:def|class)\b`)
	returnStatement = regexp.MustCompile(`^\s*return\b`)
	continuation    = regexp.MustCompile(`^\s*[)\]}]`)
)

const restOfHeader = `\s*\((?:[^()]|\([^()]*\))*\)[^:]*:(?:\s*?\n)?`

func margin(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// body goes by indentation.
func body(source lang.Excerpt, name string) lang.Body {
	header := regexp.MustCompile(`(?m)^([ \t]*)def[ \t]+` + regexp.QuoteMeta(name) + restOfHeader)
	matches := header.FindAllStringSubmatchIndex(source.Code, 2)
	if len(matches) != 1 {
		return lang.Body{}
	}
	start, outer := matches[0][1], matches[0][3]-matches[0][2]
	if source.Code[start-1] != '\n' {
		rest, _, _ := strings.Cut(source.Code[start:], "\n")
		return lang.Body{Excerpt: source.Part(start, start+len(rest)), Ends: returnStatement.MatchString(rest)}
	}
	var code []byte
	var found lang.Body
	// own is the margin of the function's statements, and inner that of the header of a function within it.
	own, inner := -1, -1
	for line := range strings.Lines(source.Code[start:]) {
		if strings.TrimSpace(line) != "" && !continuation.MatchString(line) {
			if margin(line) <= outer {
				break
			}
			if own < 0 || margin(line) == own {
				own, found.Ends = margin(line), returnStatement.MatchString(line)
			}
			if margin(line) <= inner {
				inner = -1
			}
			if inner < 0 && innerScope.MatchString(line) {
				inner = margin(line)
			}
		}
		code = append(code, line...)
		if inner >= 0 {
			lang.Blank(code[len(code)-len(line):])
		}
	}
	found.Excerpt = source.Part(start, start+len(code))
	found.Code = string(code)
	return found
}
