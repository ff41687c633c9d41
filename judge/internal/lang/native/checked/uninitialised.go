package checked

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var (
	// fillByte is how a source may write the fill itself, and fillCall how it may spread that over a wider type.
	fillByte = regexp.MustCompile(`(?i)(?:[(,={?:]|return)\s*-\s*2\b|\b0xfe|\b254\b|\b(?:u?int8_t|unsigned\s+char)\b`)
	fillCall = regexp.MustCompile(`(?i)memset\s*\([^;]*,\s*(?:-\s*2|0xfe|254|~1)\s*,|0xfefe`)
	// usingValues are the library's functions that look at values. Others may only copy an object's unused parts.
	usingValues = regexp.MustCompile(`^_ZSt\d+(?:max|min|sort|accumulate|find|count|\w+_element|\w+_bound)I`)
)

// uninitialised explains a read of the fill, and points to where the value should have been given.
func (in *inspector) uninitialised(r record, at place) []finding.Finding {
	isVariable := r.Name != "" && r.Length == r.Size
	switch {
	case at.line == 0, in.has(fillCall, in.Text), r.Size < 4 && !isVariable && in.has(fillByte, in.Code):
		return nil
	case r.Library != "" && !isVariable && !usingValues.MatchString(r.Library):
		return nil
	}
	findings := []finding.Finding{unsetRead(at.line, in.unsetExpression(r, at, isVariable))}
	if allocated := in.placeOf(r.Allocated); allocated.line > 0 {
		return append(findings, unsetAllocation(allocated.line))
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
	return append(findings, unsetDeclaration(in.Line(declared), r.Name))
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
