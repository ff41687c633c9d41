package splice

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// originalChoice selects no member's branch.
const originalChoice = 0

// A member's branch stands between two comments, which tell whose lines those are.
const (
	armStart = "// duipai: source "
	armEnd   = "// duipai: end"
)

// arm is one member's version of a span.
type arm struct {
	member int
	text   string
}

type merger struct {
	Dialect
	original  string
	arms      map[span][]arm
	choices   map[int]int
	rehearsed map[span]bool
	// pending has the spans that are yet to be written, outer ones first.
	pending    []span
	lastChoice int
	out        strings.Builder
}

func (m *merger) add(member int, source string, site span) {
	text := source[site.start : site.end+len(source)-len(m.original)]
	m.arms[site] = append(m.arms[site], arm{member, m.withOwnLabels(text, member)})
}

func (m *merger) merge() string {
	m.pending = slices.AppendSeq(slices.Collect(maps.Keys(m.arms)), maps.Keys(m.rehearsed))
	slices.SortFunc(m.pending, func(a, b span) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	m.pending = slices.Compact(m.pending)
	m.writeOriginal(span{0, len(m.original)})
	if m.Prepare == nil {
		return m.out.String()
	}
	return m.Prepare(m.out.String())
}

func (m *merger) writeOriginal(part span) {
	at := part.start
	for len(m.pending) > 0 && m.pending[0].end <= part.end {
		site := m.pending[0]
		m.pending = m.pending[1:]
		m.out.WriteString(m.original[at:site.start])
		if m.rehearsed[site] {
			m.writeRehearsed(site)
		} else {
			m.writeSite(site)
		}
		at = site.end
	}
	m.out.WriteString(m.original[at:part.end])
}

func (m *merger) writeRehearsed(site span) {
	fmt.Fprintf(&m.out, "\nif false {\n%s\n} else {\n", m.original[site.start:site.end])
	m.writeSite(site)
	m.out.WriteString("\n}\n")
}

func (m *merger) writeSite(site span) {
	arms := m.arms[site]
	if len(arms) == 0 {
		m.writeOriginal(site)
		return
	}
	for _, arm := range arms {
		m.lastChoice++
		m.choices[arm.member] = m.lastChoice
	}
	if m.Infers {
		m.writeMatch(site, arms)
		return
	}
	fmt.Fprintf(&m.out, "\nif (%[1]s < %[2]d || %[1]s > %[3]d) {\n", m.Choice, m.choices[arms[0].member], m.lastChoice)
	m.writeOriginal(site)
	m.out.WriteString("\n} else {\n")
	m.writeArms(arms)
	m.out.WriteString("}\n")
}

// writeMatch has the original first, so that a branch whose value is of another type is the one with the error.
func (m *merger) writeMatch(site span, arms []arm) {
	first, last := m.choices[arms[0].member], m.lastChoice
	fmt.Fprintf(&m.out, "\nmatch %s {\n0..=%d | %d.. => {\n", m.Choice, first-1, last+1)
	m.writeOriginal(site)
	m.out.WriteString("\n}\n")
	for _, arm := range arms {
		fmt.Fprintf(&m.out, "%d =>\n", m.choices[arm.member])
		m.writeArm(arm)
	}
	m.out.WriteString("}\n")
}

// writeArm gives it braces within its own lines, as an error in how it ends is reported at one of those.
func (m *merger) writeArm(a arm) {
	fmt.Fprintf(&m.out, "%s%d\n{\n%s\n}\n%s\n", armStart, a.member, a.text, armEnd)
}

// writeArms searches by halves, as a statement in an inner loop may have dozens of versions.
func (m *merger) writeArms(arms []arm) {
	if len(arms) == 1 {
		m.writeArm(arms[0])
		return
	}
	half := len(arms) / 2
	fmt.Fprintf(&m.out, "if (%s < %d) {\n", m.Choice, m.choices[arms[half].member])
	m.writeArms(arms[:half])
	m.out.WriteString("} else {\n")
	m.writeArms(arms[half:])
	m.out.WriteString("}\n")
}

// owners maps the lines of the members' branches to those members.
func owners(merged string) map[int]int {
	const nobody = -1
	byLine, owner := map[int]int{}, nobody
	lines := strings.Split(merged, "\n")
	for i, line := range lines {
		if digits, starts := strings.CutPrefix(line, armStart); starts {
			owner, _ = strconv.Atoi(digits) // A learner who copies the comment only has the wrong member blamed.
		}
		if owner == nobody {
			continue
		}
		byLine[i+1] = owner
		if line == armEnd {
			owner = nobody
		}
	}
	return byLine
}
