package lang

import "strings"

// nesting is 1 for a bracket that opens, and -1 for one that closes.
func nesting(b byte) int {
	switch b {
	case '(', '[', '{':
		return 1
	case ')', ']', '}':
		return -1
	default:
		return 0
	}
}

// Closing finds the bracket that closes the one at open, or else the end. code is from Syntax.Code.
// Any byte that opens nothing closes itself.
func Closing(code string, open int) int {
	depth := 0
	for at := open; at < len(code); at++ {
		depth += nesting(code[at])
		if depth <= 0 {
			return at
		}
	}
	return len(code)
}

// bracketEnd is just after Closing, or else the end.
func bracketEnd(code string, open int) int { return min(Closing(code, open)+1, len(code)) }

// NextOutside finds one of signs that is in no further brackets, or else the end.
func NextOutside(code string, at int, signs string) int {
	for at < len(code) && !strings.Contains(signs, code[at:at+1]) {
		at = bracketEnd(code, at)
	}
	return at
}

// Pairs maps the offset of each bracket to that of its partner, for code that will be searched many times.
// A bracket that has no partner is left out, and the code is then not balanced.
func Pairs(code string) (partners map[int]int, balanced bool) {
	partners, balanced = map[int]int{}, true
	var open []int
	for at := range len(code) {
		last := len(open) - 1
		switch {
		case nesting(code[at]) > 0:
			open = append(open, at)
		case nesting(code[at]) == 0:
		case last >= 0 && strings.IndexByte("([{", code[open[last]]) == strings.IndexByte(")]}", code[at]):
			partners[at], partners[open[last]] = open[last], at
			open = open[:last]
		default:
			balanced = false
		}
	}
	return partners, balanced && len(open) == 0
}
