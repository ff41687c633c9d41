package lang

import (
	"regexp"
	"slices"
	"strings"
)

var (
	variableName = regexp.MustCompile(`(\.?)([\pL_$][\pL\pN_$]*)`)
	memberStart  = regexp.MustCompile(`\[|\.([\pL_$#][\pL\pN_$]*)`)
)

// Names lists the words of the code that follow no dot, each once, in their order.
func (e Excerpt) Names() (names []string) {
	seen := map[string]bool{}
	for _, match := range variableName.FindAllStringSubmatch(e.Code, -1) {
		if match[1] == "" && !seen[match[2]] {
			seen[match[2]] = true
			names = append(names, match[2])
		}
	}
	return names
}

// MemberAccess is Owner.Member in a line, or with no Member Owner[...]. Start and End are of what follows the owner.
type MemberAccess struct {
	Owner, Member string
	Start, End    int
}

// Accesses lists those of a line. The owner is empty if it starts on an earlier line.
func (e Excerpt) Accesses() (all []MemberAccess) {
	for _, match := range memberStart.FindAllStringSubmatchIndex(e.Code, -1) {
		access := MemberAccess{Owner: e.Text[e.operandStart(match[0]):match[0]], Start: match[0], End: match[1]}
		if match[2] >= 0 {
			access.Member = e.Code[match[2]:match[3]]
		} else {
			access.End = bracketEnd(e.Code, match[0])
		}
		if access.Owner != "" || access.Member != "" {
			all = append(all, access)
		}
	}
	return all
}

const shortestMisspelt = 3

// Likely is the only name that differs from a misspelt one by case or by one slip of the keys, or else is empty.
func Likely(misspelt string, names []string) string {
	return Only(slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		isClose := strings.EqualFold(name, misspelt) || len(misspelt) >= shortestMisspelt && isOneSlip(misspelt, name)
		return name == misspelt || !isClose
	}))
}

// isOneSlip reports whether a letter was added, dropped or changed, or two were swapped.
func isOneSlip(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
