package checked

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
)

// mostLoopsRead bounds the work that a source can cause.
const mostLoopsRead = 40

var (
	loopStart = regexp.MustCompile(`\bfor\s*\(`)
	// steppingHead is that of a loop which moves an iterator on after each turn, and rangeHead that of a range loop.
	steppingHead = regexp.MustCompile(`\bend\s*\(\s*\)\s*;\s*(?:\+\+\s*(\w+)|(\w+)\s*\+\+)\s*$`)
	rangeHead    = regexp.MustCompile(`^[^;]*[^:;]:\s*(\w+)\s*$`)
	leavesLoop   = regexp.MustCompile(`\b(?:break|return|goto|throw)\b`)
)

// spoiledLoops finds the loops that go on with an iterator which their own body has made invalid. The sanitizer
// sees nothing of that as long as the elements stay in the same memory.
func (l *listing) spoiledLoops() []finding.Finding {
	var findings []finding.Finding
	for _, loop := range loopStart.FindAllStringIndex(l.Code, mostLoopsRead) {
		headEnd := l.Partner(loop[1] - 1)
		if headEnd < loop[1] {
			continue
		}
		found, isSpoiled := l.spoiledLoop(l.Code[loop[1]:headEnd], l.Next(headEnd+1))
		if isSpoiled && len(findings) < mostWarnings {
			findings = append(findings, found)
		}
	}
	return findings
}

func (l *listing) spoiledLoop(head string, start int) (found finding.Finding, isSpoiled bool) {
	body := l.Code[start:l.statementEnd(start)]
	if match := steppingHead.FindStringSubmatch(head); match != nil && strings.Contains(body, "erase") {
		name := match[1] + match[2]
		at, goesOn := lastingCall(body, `\berase\s*\(\s*`+name+`\s*\)`)
		isMended := regexp.MustCompile(`\b` + name + `\s*(?:=[^=]|--|-=)|--\s*` + name + `\b`).MatchString(body)
		return erasedIterator(l.LineAt(start+at), name), goesOn && !isMended
	}
	if match := rangeHead.FindStringSubmatch(head); match != nil && strings.Contains(body, match[1]+".") {
		name := match[1]
		at, goesOn := lastingCall(body, `(?:^|[^\w.>])`+name+`\.(?:erase|insert|push_back|emplace_back|pop_back)\b`)
		return resizedRange(l.LineAt(start+at), name), goesOn && l.isContiguous(name, start)
	}
	return found, false
}

// statementEnd is just after the first semicolon or block, which is too early for an if that has an else.
func (l *listing) statementEnd(start int) int {
	length := strings.IndexAny(l.Code[start:], ";{")
	if length < 0 {
		return start
	}
	return max(start+length, l.Partner(start+length)) + 1
}

// lastingCall finds the end of a call in a loop's body, and reports whether the loop surely goes on after it.
func lastingCall(body, pattern string) (at int, goesOn bool) {
	call := regexp.MustCompile(pattern).FindStringIndex(body)
	if call == nil {
		return 0, false
	}
	before := body[strings.LastIndexAny(body[:call[1]], ";{}")+1 : call[1]]
	return call[1], !leavesLoop.MatchString(before) && !leavesLoop.MatchString(body[call[1]:])
}

// isContiguous reports whether the last declaration of a name before an offset is that of a vector or a string.
func (l *listing) isContiguous(name string, before int) bool {
	declaration := regexp.MustCompile(`\b(\w+)(?:\s*<[\w\s<>,:*]*>[\s&]*|[\s&]+)` + name + `\s*[;,({=)]`)
	matches := declaration.FindAllStringSubmatch(l.Code[:before], -1)
	if len(matches) == 0 {
		return false
	}
	kind := matches[len(matches)-1][1]
	return kind == "vector" || kind == "string"
}
