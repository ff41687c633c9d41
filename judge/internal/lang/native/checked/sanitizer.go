package checked

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
)

var (
	// libasan takes the width in a format for the number of bytes that are used.
	stringWidth = regexp.MustCompile(`%[-\d.]*\d[s[]`)
	// A program's own allocator or stack confuses libasan.
	ownAllocator = regexp.MustCompile(`\boperator\s+new\b|\b(?:__)?asm(?:__)?\b|\bmakecontext\b`)
	textCall     = regexp.MustCompile(`\b(?:str(?:len|n?cpy|n?cat|n?cmp|chr|str|dup)|f?puts|f?gets|s?scanf|s?printf)\s*\(`)
)

// sanitized explains a report of libasan's.
func (in *inspector) sanitized(r record, at place) (findings []finding.Finding, isDefinite bool) {
	allocated, freed := in.placeOf(r.Allocated).line, in.placeOf(r.Freed).line
	isOutside := strings.HasSuffix(r.Name, "flow") || r.Name == "unknown-crash"
	// With no frame of the learner's, it was the driver that read the result.
	isResult := !in.build.Signature.IsStreams() && at.line == 0
	var found finding.Finding
	switch {
	case in.has(ownAllocator, in.Code) || stringWidth.MatchString(in.LineText(at.line)) && r.Size > 1 && isOutside:
		return nil, false
	case isResult && isOutside:
		found = resultTooLong(allocated)
	case isResult && freed > 0:
		found = resultFreed(freed)
	case isResult && r.Name == "stack-use-after-return":
		found = resultLocal(in.place(r.Line).line)
	case r.Name == "heap-use-after-free":
		found = useAfterFree(at.line, freed)
	case r.Name == "double-free":
		found = doubleFree(at.line, freed)
	case strings.HasPrefix(r.Name, "stack-use-after-"):
		found = outOfScope(at.line)
	case r.Name == "negative-size-param":
		found = negativeLength(at.line)
	case r.Name == "container-overflow":
		found = outsideVector(at.line)
	case isOutside:
		found = in.outside(r, at)
	case r.Name == "bad-free":
		return []finding.Finding{badFree(at.line)}, false
	case strings.HasSuffix(r.Name, "-param-overlap"):
		return []finding.Finding{overlap(at.line)}, false
	default:
		return nil, false
	}
	findings = []finding.Finding{found}
	if isOutside && !isResult && allocated > 0 && r.Length > 0 && r.Offset >= r.Length {
		findings = append(findings, smallAllocation(allocated, r.Length))
	}
	return findings, found.Line > 0
}

// outside explains an access through a pointer, beyond the ends of what it points to.
func (in *inspector) outside(r record, at place) finding.Finding {
	if r.Library != "" {
		return outsideInLibrary(at.line)
	}
	s, isFound := in.subscriptAt(at)
	isOneElement := slices.Contains([]int64{1, 2, 4, 8}, r.Size) && r.Length%r.Size == 0 && r.Offset%r.Size == 0
	isBeyond := r.Length > 0 && (r.Offset < 0 || r.Offset >= r.Length)
	if isFound && isOneElement && isBeyond && !strings.HasPrefix(in.After(s.close+1), ".") {
		return finding.OutOfRange(finding.Memory, at.line, finding.Access{
			Name: in.Quote(s.start, s.open), Index: r.Offset / r.Size, Length: r.Length / r.Size, Writes: r.Writes,
		})
	}
	if textCall.MatchString(in.LineCode(at.line)) && r.Size > r.Length && r.Length > 0 && !isOneElement {
		return textTooLong(at.line, r.Length, r.Writes)
	}
	return outsideObject(at.line, r.Length, r.Writes)
}
