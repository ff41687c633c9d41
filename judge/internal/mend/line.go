package mend

import "slices"

// Line is one that holds code which could be wrong: no blank line, comment, import or lone brace.
type Line struct {
	Number int
	// Odds says how often a line of its kind is wrong, with 1 for an assignment.
	Odds float64
	// Stand lists the lines whose running shows that this one ran or mattered: itself, the first of its statement,
	// and those of the statements around it. It ends with 0 if that is the whole program.
	Stand []int
	// Names are the variables that it mentions, and Sets those that it declares or changes.
	Names, Sets []string
}

// Lines lists the lines with code, in order.
func (p *Program) Lines() []Line {
	var lines []Line
	for i, t := range p.tokens {
		if t.owner == nil || t.kind == sign && t.is("{", "}", "(", ")", "[", "]", ";", ",") {
			continue
		}
		if len(lines) == 0 || lines[len(lines)-1].Number != t.line {
			lines = append(lines, Line{Number: t.line, Stand: p.standFor(i)})
		}
		line := &lines[len(lines)-1]
		line.Odds = max(line.Odds, p.oddsOfKind(t.owner))
		if v := p.variableAt(i); v != nil {
			line.Names = appendNew(line.Names, v.name)
			next := p.at(p.operandAt(i).last + 1)
			if slices.Contains(v.bindings, i) || next.isAssignment() || next.is("++", "--") {
				line.Sets = appendNew(line.Sets, v.name)
			}
		}
	}
	return lines
}

func (p *Program) standFor(i int) []int {
	stand := []int{p.at(i).line}
	s := p.at(i).owner
	for ; s != nil; s = s.in.owner {
		stand = appendNew(stand, p.at(s.first).line)
		// A statement that can run and did not is no cause. Others leave no trace of their own.
		if p.runs(s) && !p.declares(s) && !s.isDefinition && !s.isLabel && s.control != "else" && s.control != "do" {
			return stand
		}
	}
	return append(stand, 0)
}

func (p *Program) oddsOfKind(s *statement) float64 {
	switch {
	case s.isDefinition || p.at(s.first).is("@", "using", "typedef", "global", "nonlocal", "pass") || s.isLabel:
		return 0.1
	case s.head.isOneToken() && p.at(s.first).kind == literal:
		return 0 // It documents a function.
	case s.control == "else" || s.control == "do" || s.control == "try":
		return 0.15
	case s.control == "if" || s.control == elseIf || s.control == "while":
		return 1.6
	case s.control == "for":
		return 1.1
	case p.mentions(s.head, "input", "scanf", "cin", "Scanner", "Scan", "readline", "read_line", "nextInt", "stdin"):
		return 0.3
	case p.declares(s) && p.find(s.head, "=", ":=") < 0:
		return 0.3
	case p.isInitialisation(s) && s.loop() == nil:
		return 0.7
	case p.at(s.first).text == "return":
		return 0.8
	default:
		return 1
	}
}

// Region is a few lines around one, which do not show by their middle which is meant.
func (p *Program) Region(line int) (first, last int) {
	const least, most = 3, 8
	at := slices.IndexFunc(p.tokens, func(t token) bool { return t.line == line && t.owner != nil })
	if at < 0 {
		return line, line
	}
	for s := p.at(at).owner; s != nil; s = s.in.owner {
		first, last = p.at(s.firstBranch().first).line, p.at(s.lastBranch().last).line
		if size := last - first + 1; size >= least && size <= most {
			return first, last
		}
	}
	const size = 5
	top, bottom := p.at(0).line, p.at(len(p.tokens)-1).line
	first = max(top, min(line-(line-top)%size, bottom-size+1))
	return first, min(bottom, first+size-1)
}
