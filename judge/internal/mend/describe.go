package mend

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// hunk is a run of whole lines, before and after an edit.
type hunk struct {
	// line is the first of the old ones or, if there are none, the one that the new ones come before.
	line     int
	old, new []string
}

// hunks has only the lines that differ.
func (p *Program) hunks(e Edit) []hunk {
	var hunks []hunk
	for splices := e.splices; len(splices) > 0; {
		start, end, count := p.lineStart(splices[0].start), p.lineEnd(splices[0].end), 1
		for ; count < len(splices) && splices[count].start <= end; count++ {
			end = p.lineEnd(splices[count].end)
		}
		h := hunk{
			line: 1 + strings.Count(p.source[:start], "\n"),
			old:  strings.Split(p.source[start:end], "\n"),
			new:  strings.Split(p.applyWithin(splices[:count], start, end), "\n"),
		}
		for len(h.old) > 0 && len(h.new) > 0 && h.old[0] == h.new[0] {
			h.line, h.old, h.new = h.line+1, h.old[1:], h.new[1:]
		}
		for len(h.old) > 0 && len(h.new) > 0 && h.old[len(h.old)-1] == h.new[len(h.new)-1] {
			h.old, h.new = h.old[:len(h.old)-1], h.new[:len(h.new)-1]
		}
		hunks, splices = append(hunks, h), splices[count:]
	}
	return hunks
}

// ChangedLines are in order. New lines count as a change of the line before them, and a move only where it starts.
func (p *Program) ChangedLines(e Edit) []int {
	if e.moved != nil {
		return e.Lines
	}
	var lines []int
	for _, h := range p.hunks(e) {
		if len(h.old) == 0 && len(h.new) > 0 {
			lines = appendNew(lines, max(1, h.line-1))
		}
		for i, old := range h.old {
			if len(h.old) != len(h.new) || old != h.new[i] {
				lines = appendNew(lines, h.line+i)
			}
		}
	}
	return lines
}

// Describe says what an edit does.
func (p *Program) Describe(e Edit) phrase.Text {
	const most = 4
	if e.moved != nil {
		return p.describeMove(e.moved, e.destination)
	}
	var parts []phrase.Text
	hunks := p.hunks(e)
	for _, h := range hunks[:min(len(hunks), most)] {
		parts = append(parts, h.describe())
	}
	if len(hunks) > most {
		parts = append(parts, phrase.New("and so on, in %d places in all", "依此类推，共 %d 处", len(hunks)))
	}
	described := phrase.Join("; ", parts...)
	described.Zh = phrase.Join("；", parts...).Zh
	return described
}

func (h hunk) describe() phrase.Text {
	oneLine := func(lines []string) string {
		trimmed := make([]string, len(lines))
		for i, line := range lines {
			trimmed[i] = strings.TrimSpace(line)
		}
		return strings.Join(trimmed, " ")
	}
	from, to := oneLine(h.old), oneLine(h.new)
	switch {
	case from == "" && h.line == 1:
		return phrase.New("at the start, add %s", "在开头添加 %s", finding.Code(to))
	case from == "":
		return phrase.New("after line %d, add %s", "在第 %d 行之后添加 %s", h.line-1, finding.Code(to))
	case to == "":
		return phrase.New("on line %d, remove %s", "删除第 %d 行的 %s", h.line, finding.Code(from))
	}
	from, to = aroundDifference(from, to)
	return phrase.New("on line %d, change %s to %s", "把第 %d 行的 %s 改为 %s", h.line, finding.Code(from), finding.Code(to))
}

// aroundDifference shortens long lines to the part that differs, with a little on each side.
func aroundDifference(from, to string) (string, string) {
	const short, context = 60, 16
	if max(len(from), len(to)) <= short {
		return from, to
	}
	prefix, inFrom, inTo := difference(from, to)
	left, right := []rune(prefix), []rune(string([]rune(from)[len([]rune(prefix+inFrom)):]))
	if len(left) > context {
		left = append([]rune("…"), left[len(left)-context:]...)
	}
	if len(right) > context {
		right = append(right[:context], '…')
	}
	return string(left) + inFrom + string(right), string(left) + inTo + string(right)
}

func (p *Program) describeMove(s *statement, to place) phrase.Text {
	line := p.at(s.first).line
	code := finding.Code(p.text(s.head))
	target := to.beside
	switch {
	case target.in == s.in && to.isAfter:
		return phrase.New("move %s from line %d to after the statement on line %d",
			"把第 %[2]d 行的 %[1]s 移到第 %[3]d 行的语句之后",
			code, line, p.at(target.firstBranch().first).line)
	case target.in == s.in:
		return phrase.New("move %s from line %d to before line %d", "把第 %[2]d 行的 %[1]s 移到第 %[3]d 行之前",
			code, line, p.at(target.first).line)
	case target.in.has(s.first) && to.isAfter:
		return phrase.New("move %s from line %d out of the block of line %d, to after it",
			"把第 %[2]d 行的 %[1]s 移出第 %[3]d 行的代码块，放在它之后", code, line, p.at(s.in.owner.first).line)
	case target.in.has(s.first):
		return phrase.New("move %s from line %d out of the block of line %d, to before it",
			"把第 %[2]d 行的 %[1]s 移出第 %[3]d 行的代码块，放在它之前", code, line, p.at(s.in.owner.first).line)
	case to.isAfter:
		return phrase.New("move %s from line %d into the block of line %d, at its end",
			"把第 %[2]d 行的 %[1]s 移到第 %[3]d 行的代码块内的末尾", code, line, p.at(target.in.owner.first).line)
	default:
		return phrase.New("move %s from line %d into the block of line %d, at its start",
			"把第 %[2]d 行的 %[1]s 移到第 %[3]d 行的代码块内的开头", code, line, p.at(target.in.owner.first).line)
	}
}

var lineBreak = regexp.MustCompile(`\r\r\n|\r\n|\r|\n`)

// ApplyTo edits the text that the program was cleaned from, and leaves its other lines and its line breaks as they are.
func (p *Program) ApplyTo(original string, e Edit) string {
	lines, breaks := lineBreak.Split(original, -1), append(lineBreak.FindAllString(original, -1), "")
	usual := cmp.Or(breaks[0], "\n")
	var edited strings.Builder
	next := 0
	copyUpTo := func(end int) {
		for ; next < min(end, len(lines)); next++ {
			edited.WriteString(lines[next] + breaks[next])
		}
	}
	for _, h := range p.hunks(e) {
		copyUpTo(h.line - 1)
		if h.line > len(lines) {
			edited.WriteString(usual)
		}
		next = min(next+len(h.old), len(lines))
		edited.WriteString(strings.Join(h.new, usual))
		if len(h.new) > 0 && next < len(lines) {
			edited.WriteString(usual)
		}
	}
	copyUpTo(len(lines))
	return edited.String()
}
