package checked

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
)

// subscript is an expression such as a[i], by its start and its brackets.
type subscript struct{ start, open, close int }

var (
	opening    = regexp.MustCompile(`\[`)
	assignment = regexp.MustCompile(`^(?:(?:[-+*/%&|^]|<<|>>)?=[^=]|\+\+|--)`)
	dimension  = regexp.MustCompile(`\[(\d+|\*)\]`)
	// addressMacro is a macro that may take the address of an element.
	addressMacro = regexp.MustCompile(`#\s*define.*&[\s(]*\w+[\s)]*\[`)
)

func (l *listing) subscriptOf(open int) subscript {
	return subscript{start: l.OperandStart(open), open: open, close: max(open, l.Partner(open))}
}

// subscriptAt finds the subscript that a place stands for, if that is plain.
func (l *listing) subscriptAt(at place) (found subscript, isFound bool) {
	if at.line == 0 {
		return found, false
	}
	code, before := l.Code[at.start:at.end], l.Before(at.start)
	rest := l.After(at.start)
	var open int
	switch openings := l.Matches(at.line, opening); {
	case strings.HasSuffix(code, "]"):
		open = l.Partner(at.end - 1)
	case strings.HasPrefix(code, "["):
		open = at.start
	case strings.HasSuffix(before, "]") && (assignment.MatchString(rest) || strings.HasPrefix(rest, ".")):
		open = l.Partner(len(before) - 1)
	case len(openings) == 1:
		open = openings[0][0]
	default:
		return found, false
	}
	found = l.subscriptOf(open)
	return found, l.Code[open] == '[' && found.start < open
}

func (l *listing) isAddressOnly(s subscript) bool {
	before, hasSign := strings.CutSuffix(strings.TrimRight(l.Before(s.start), "( \t"), "&")
	if !hasSign || strings.HasSuffix(before, "&") {
		return false
	}
	before = l.Before(len(before))
	name := l.NameBefore(len(before))
	isCast := strings.HasSuffix(strings.TrimRight(before, ") "), "*")
	followsOperand := name != "" && name != "return" || strings.HasSuffix(before, "]") || strings.HasSuffix(before, ")")
	return isCast || !followsOperand
}

func (l *listing) isWritten(s subscript) bool {
	before := l.StatementBefore(s.start)
	return assignment.MatchString(l.After(l.OperandEnd(s.close+1))) ||
		strings.HasSuffix(before, "++") || strings.HasSuffix(before, "--") ||
		strings.HasSuffix(before, ">>") && strings.Contains(before, "cin") ||
		strings.HasSuffix(before, "&") && strings.Contains(before, "scanf")
}

// depthAfter counts the subscripts that follow one.
func (l *listing) depthAfter(s subscript) (depth int) {
	for strings.HasPrefix(l.After(s.close+1), "[") {
		s.close = max(s.close+1, l.Partner(l.Next(s.close+1)))
		depth++
	}
	return depth
}

// badIndex explains an index out of range of an array or a container. The element may not have been used.
func (in *inspector) badIndex(r record, at place) (found finding.Finding, isUsed bool) {
	dimensions := dimension.FindAllStringSubmatch(r.Name, -1)
	access := finding.Access{Index: r.Index, Length: r.Length}
	if r.Event == "bounds" {
		access.Length = lengthOf(dimensions, r.Length)
	}
	isFatal := r.Event == "subscript" && r.Index != r.Length
	s, isFound := in.subscriptAt(at)
	if !isFound {
		mayBeAddress := strings.Contains(in.LineCode(at.line), "&") || in.has(addressMacro, in.Text)
		isUsed = isFatal || len(dimensions) < 2 && !mayBeAddress
		return finding.BadIndex(finding.Memory, at.line, access), isUsed && at.line > 0
	}
	// A row of an array stands for its address.
	isUsed = isFatal || !in.isAddressOnly(s) && in.depthAfter(s) >= len(dimensions)-1
	access.Name, access.Writes = in.Quote(s.start, s.open), in.isWritten(s)
	return finding.BadIndex(finding.Memory, at.line, access), isUsed
}

// lengthOf is an array's by its type, or else as it was measured, or else -1.
func lengthOf(dimensions [][]string, measured int64) int64 {
	if len(dimensions) > 0 {
		length, err := strconv.ParseInt(dimensions[0][1], 10, 64)
		if err == nil {
			return length
		}
	}
	if len(dimensions) == 1 && measured > 0 {
		return measured
	}
	return -1
}
