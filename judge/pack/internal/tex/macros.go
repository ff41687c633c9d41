package tex

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack/internal/markup"
)

type macro struct {
	body       string
	parameters int
	// fallback, if set, makes the first parameter optional.
	fallback *string
}

var parameter = regexp.MustCompile(`#[1-9]`)

// define reads a definition, and reports whether command was one.
func (c *converter) define(s *scanner, command string) bool {
	var m macro
	var name string
	switch command {
	case "newcommand", "renewcommand", "providecommand", "DeclareMathOperator":
		s.take("*")
		name = s.argument()
		if count, ok := s.optional(); ok {
			m.parameters, _ = strconv.Atoi(strings.TrimSpace(count))
			m.parameters = min(m.parameters, 9)
		}
		if fallback, ok := s.optional(); ok {
			m.fallback = &fallback
		}
		if m.body = s.argument(); command == "DeclareMathOperator" {
			m.body = `\operatorname{` + m.body + `}`
		}
	case "def", "gdef":
		name = s.argument()
		m.parameters = min(strings.Count(s.verbatim("{"), "#"), 9)
		m.body = s.until("}")
	default:
		return false
	}
	c.macros[strings.TrimPrefix(strings.TrimSpace(name), `\`)] = m
	return true
}

// expand takes the arguments of one of the document's own macros, and returns what it stands for.
func (c *converter) expand(s *scanner, name string) (string, bool) {
	m, ok := c.macros[name]
	if !ok {
		if name != "constant" {
			return "", false
		}
		key := s.argument()
		value, known := c.Constants[key]
		if !known {
			c.unknown[`\constant{`+key+`}`], value = true, key
		}
		return value, true
	}
	var arguments []string
	if m.fallback != nil {
		first, given := s.optional()
		if !given {
			first = *m.fallback
		}
		arguments = append(arguments, first)
	}
	for len(arguments) < m.parameters {
		arguments = append(arguments, s.argument())
	}
	return parameter.ReplaceAllStringFunc(m.body, func(reference string) string {
		i := int(reference[1] - '1')
		if i >= len(arguments) || c.work > maxWork {
			return ""
		}
		c.work += len(arguments[i])
		return arguments[i]
	}), true
}

func (c *converter) maths(w *writer, source string, display bool) {
	switch formula := markup.Maths(c.formula(source)); {
	case formula == "":
	case w.plain:
		w.raw(formula)
	case display:
		w.block("$$" + formula + "$$")
	default:
		// A last control space would lose its space, and escape the delimiter.
		if (len(formula)-len(strings.TrimRight(formula, `\`)))%2 == 1 {
			formula += ","
		}
		w.raw("$" + formula + "$")
	}
}

// formula expands the document's macros in maths, and replaces what a browser's renderer lacks.
func (c *converter) formula(source string) string {
	if !c.enter(source) {
		return ""
	}
	defer c.leave()
	var out strings.Builder
	inner := false
	for s := (&scanner{source}); s.rest != ""; {
		if s.take("$") {
			// Maths inside \text{} must not end the Markdown's span.
			out.WriteString(map[bool]string{false: `\(`, true: `\)`}[inner])
			inner = !inner
			continue
		}
		if s.rest[0] != '\\' {
			out.WriteString(s.next(1))
			continue
		}
		name := s.command()
		if body, ok := c.expand(s, name); ok {
			out.WriteString("{" + c.formula(body) + "}")
			continue
		}
		switch name {
		case "SI", "qty":
			s.optional()
			out.WriteString("{" + c.formula(s.argument()) + `}\,\text{` + spellUnit(s.argument()) + "}")
		case "si", "unit":
			s.optional()
			out.WriteString(`\text{` + spellUnit(s.argument()) + "}")
		case "label":
			s.discard(1)
		case "nonumber", "notag", "xspace", "ensuremath":
		case "num", "numprint":
			out.WriteString(" ")
		case "mbox", "hbox", "textsc":
			out.WriteString(`\text`)
		case "t":
			out.WriteString(`\texttt`)
		default:
			out.WriteString(`\` + name)
		}
	}
	return out.String()
}
