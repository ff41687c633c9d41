package checked

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var (
	// fillByte is how a source may come by such a byte itself, and fillCall how it may spread that over a wider type.
	fillByte = regexp.MustCompile(
		`(?i)(?:[(,={?:]|return)\s*-\s*2\b|\b0xfe|\b254\b|\b(?:u?int8_t|(?:un)?signed\s+char|union)\b|\bHASH_`)
	fillCall = regexp.MustCompile(`(?i)memset\s*\([^;]*,\s*(?:-\s*2|0xfe|254|~1)\s*,|0xfefe`)
	// usingValues are the library's functions that look at values. Others may only copy an object's unused parts.
	usingValues = regexp.MustCompile(`^_ZSt\d+(?:max|min|sort|accumulate|find|count|\w+_element|\w+_bound)I`)
)

// uninitialised explains a read of the fill, and points to where the value should have been given.
func (in *inspector) uninitialised(r record, at place) []finding.Finding {
	isVariable := r.Name != "" && r.Length == r.Size
	allocated := in.placeOf(r.Allocated).line
	switch {
	case in.has(fillCall, in.Text), r.Size < 4 && in.mayBeData(r, isVariable):
		return nil
	case at.line == 0 && allocated > 0 && !in.build.Signature.IsStreams():
		return []finding.Finding{unsetResult(allocated)}
	case at.line == 0:
		return nil
	case r.Library != "" && !isVariable && !usingValues.MatchString(r.Library):
		return nil
	}
	findings := []finding.Finding{unsetRead(at.line, in.unsetExpression(r, at, isVariable))}
	if allocated > 0 {
		return append(findings, unsetAllocation(allocated))
	}
	declared := -1
	for _, offset := range in.bare[r.Name] {
		if offset <= at.end {
			declared = offset
		}
	}
	if declared < 0 {
		return findings
	}
	return append(findings, unsetDeclaration(in.LineAt(declared), r.Name))
}

// mayBeData reports whether a byte or two that equal the fill could be the program's own, as a difference of -2 is.
func (in *inspector) mayBeData(r record, isVariable bool) bool {
	if !isVariable {
		return in.has(fillByte, in.Code)
	}
	return !in.flags[r.Name] && (len(in.bare[r.Name]) == 0 || in.computed()[r.Name])
}

var computation = regexp.MustCompile(`\b(\w+)\s*(?:[-+*^|]=|--|=[^=;][^;=]{0,80}[-+*^~])|--\s*(\w+)`)

// computedNames are those of the variables that are given a result of arithmetic somewhere.
func (l *listing) computedNames() map[string]bool {
	names := map[string]bool{}
	for _, match := range computation.FindAllStringSubmatch(l.Code, -1) {
		names[match[1]+match[2]] = true
	}
	return names
}

// unsetExpression quotes only the source, so that it can tell nothing of a hidden test.
func (in *inspector) unsetExpression(r record, at place, isVariable bool) string {
	isNamed := identifier.FindString(r.Name) == r.Name && r.Name != "" && lang.Mentions(in.LineCode(at.line), r.Name)
	if isNamed && isVariable && !strings.Contains(in.LineCode(at.line), r.Name+".") {
		return r.Name
	}
	if strings.HasPrefix(in.Code[at.start:], "->") {
		member := identifier.FindStringIndex(in.Code[at.start:])
		if member != nil {
			return in.OperandBefore(at.start + member[1])
		}
	}
	s, isFound := in.subscriptAt(at)
	if isFound && (!isNamed || strings.HasPrefix(in.Code[s.start:], r.Name)) {
		return in.Quote(s.start, in.OperandEnd(s.close+1))
	}
	if !isNamed {
		return ""
	}
	uses := in.Matches(at.line, regexp.MustCompile(`\b`+r.Name+`\b`))
	if len(uses) == 1 {
		return in.OperandAfter(uses[0][0])
	}
	return ""
}
