package lang

import (
	"regexp"
	"strings"
)

// Loop is a loop of a source, by its lines.
type Loop struct {
	First, Last int
	// Condition is the line that decides whether it goes on.
	Condition int
	// OverItems marks a loop that walks a range, or a collection that it does not add to, and so must end.
	OverItems bool
	// Counted marks one that counts up to a bound, and so ends unless a call or a stray write changes its counter.
	Counted bool
}

// MaxLoops bounds the work on a source that is nothing but unclosed loops.
const MaxLoops = 200

var (
	loopMacro = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\([^)\n]*\).*\b(?:for|while)\b`)
	directive = regexp.MustCompile(`(?m)^[ \t]*#.*`)
	blockLoop = regexp.MustCompile(`\b(?:for|while|loop)\b`)
	nested    = regexp.MustCompile(`^(?:if|for|while|switch)\s*\(`)
)

// ParenthesisedLoops finds the loops of code whose headers stand in parentheses, as C's do. code is from Syntax.Code.
func ParenthesisedLoops(code string) []Loop {
	keywords := "for|while|do"
	for _, macro := range loopMacro.FindAllStringSubmatch(code, MaxLoops) {
		keywords += "|" + macro[1]
	}
	code = directive.ReplaceAllStringFunc(code, func(line string) string { return strings.Repeat(" ", len(line)) })
	var loops []Loop
	endsOfDo := map[int]bool{}
	for _, span := range regexp.MustCompile(`\b(?:`+keywords+`)\b`).FindAllStringIndex(code, MaxLoops) {
		start, next := span[0], skipSpace(code, span[1])
		switch {
		case code[start:span[1]] == "do":
			condition := skipSpace(code, statementEnd(code, next))
			endsOfDo[condition] = true
			loops = append(loops, loopAt(code, start, condition, statementEnd(code, condition), ""))
		case !endsOfDo[start] && strings.HasPrefix(code[next:], "("):
			body := bracketEnd(code, next)
			loops = append(loops, loopAt(code, start, start, statementEnd(code, body), code[start:body]))
		}
	}
	return loops
}

// BlockLoops finds the loops of code whose bodies always have braces, as Go's do. code is from Syntax.Code.
func BlockLoops(code string) []Loop {
	var loops []Loop
	for _, span := range blockLoop.FindAllStringIndex(code, MaxLoops) {
		start, body := span[0], NextOutside(code, span[1], "{")
		// Rust's "impl Trait for Type" is no loop.
		if strings.Contains(code[strings.LastIndexAny(code[:start], "\n{};")+1:start], "impl") {
			continue
		}
		// Braces that more of the header follows are a literal's.
		for body < len(code) && isMoreHeader(code[bracketEnd(code, body):]) {
			body = NextOutside(code, bracketEnd(code, body), "{")
		}
		loops = append(loops, loopAt(code, start, start, bracketEnd(code, body), code[start:body]))
	}
	return loops
}

func isMoreHeader(rest string) bool { return strings.HasPrefix(strings.TrimLeft(rest, " \t"), "{") }

func loopAt(code string, start, condition, end int, header string) Loop {
	body := code[start+len(header) : end]
	return Loop{
		First: LineAt(code, start), Condition: LineAt(code, condition), Last: LineAt(code, max(start, end-1)),
		OverItems: WalksItems(header, body), Counted: isCounted(header, body),
	}
}

func skipSpace(code string, at int) int { return len(code) - len(strings.TrimLeft(code[at:], " \t\n")) }

// statementEnd is just after the statement that starts at or after at.
func statementEnd(code string, at int) int {
	for range MaxLoops {
		at = skipSpace(code, at)
		if header := nested.FindString(code[at:]); header != "" {
			at = bracketEnd(code, at+len(header)-1)
			continue
		}
		at = NextOutside(code, at, "{;")
		if strings.HasPrefix(code[at:], "{") {
			at = bracketEnd(code, at)
		} else {
			at = min(at+1, len(code))
		}
		next := skipSpace(code, at)
		if !strings.HasPrefix(code[next:], "else") {
			break
		}
		at = next + len("else")
	}
	return at
}
