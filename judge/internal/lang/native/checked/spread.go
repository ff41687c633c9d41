package checked

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/internal/lang/native/mistake"
)

// These flags keep and drop the code that spread adds.
const (
	watched   = "-DDUIPAI_WATCH(code...)=code"
	unwatched = "-DDUIPAI_WATCH(code...)="
)

// listing is a source as a checked build compiles it. Each subscript, arrow and division has a line of its own
// there, so that a line from a backtrace tells which of them went wrong.
type listing struct {
	*mistake.Source
	text string
	// starts has the offset in the source at which each line of text starts.
	starts []int
	// bare has the offsets of the local variables that are declared with no value, by name.
	bare map[string][]int
	// flags has the names of those that are a bool.
	flags map[string]bool
}

// cut ends a line before an offset, after adding some code to it.
type cut struct {
	at    int
	added string
}

var cutPlace = regexp.MustCompile(`[\[\]/%]|-+>`)

func spread(dialect Dialect, text string) *listing {
	text = native.WithoutOwnOptions(text)
	l := &listing{
		Source: mistake.Read(dialect.Syntax, text), starts: []int{0}, bare: map[string][]int{}, flags: map[string]bool{},
	}
	cuts := l.watchVariables()
	if dialect.IsC {
		cuts = append(cuts, l.watchEnds()...)
	}
	for _, match := range cutPlace.FindAllStringIndex(l.Code, -1) {
		switch sign := l.Code[match[0]:match[1]]; {
		case sign == "]":
			cuts = append(cuts, cut{at: match[1]})
		case !strings.HasPrefix(sign, "--"):
			cuts = append(cuts, cut{at: match[0]})
		}
	}
	slices.SortStableFunc(cuts, func(a, b cut) int { return a.at - b.at })

	var out strings.Builder
	for at := 0; at <= len(text); at++ {
		for ; len(cuts) > 0 && cuts[0].at == at; cuts = cuts[1:] {
			if cuts[0].added != "" {
				fmt.Fprintf(&out, " DUIPAI_WATCH(%s)", cuts[0].added)
			}
			out.WriteByte('\n')
			l.starts = append(l.starts, at)
		}
		if at == len(text) {
			break
		}
		out.WriteByte(text[at])
		if text[at] == '\n' {
			l.starts = append(l.starts, at+1)
		}
	}
	l.text = out.String()
	return l
}

// place is the part of the source that one line of a listing holds.
type place struct{ line, start, end int }

// place has line 0 for a line that is not there.
func (l *listing) place(line int) place {
	if line < 1 || line > len(l.starts) {
		return place{}
	}
	p := place{line: l.LineAt(l.starts[line-1]), start: l.starts[line-1], end: len(l.Text)}
	if line < len(l.starts) {
		p.end = l.starts[line]
	}
	return p
}

var (
	aggregateHead = regexp.MustCompile(`\b(?:struct|class|union|enum|namespace|extern)\b[^()]*$`)
	loopHead      = regexp.MustCompile(`^\s*for\s*\(`)
	typeAndName   = regexp.MustCompile(`^\s*((?:\w+[\s*]+)+)\w+\s*(?:$|[=\[(,])`)
	bareName      = regexp.MustCompile(`^([\s*]*)(\w+)((?:\s*\[[^=\]]*\])*)\s*$`)
	notAType      = regexp.MustCompile(`\b(?:return|co_return|else|do|goto|case|new|delete|throw|using|typedef|sizeof|` +
		`static|extern|register|thread_local|and|or|not)\b|^(?:struct|class|union|enum)\s*$`)
)

// watchVariables has the sanitizer see the reads of each local variable that is declared with no value.
func (l *listing) watchVariables() []cut {
	var cuts []cut
	isBlock := []bool{false}
	for start := 0; ; {
		length := strings.IndexAny(l.Code[start:], ";{}")
		if length < 0 {
			return cuts
		}
		end := start + length
		switch l.Code[end] {
		case '{':
			isBlock = append(isBlock, !aggregateHead.MatchString(l.Code[start:end]))
		case '}':
			isBlock = isBlock[:max(1, len(isBlock)-1)]
		default:
			if isBlock[len(isBlock)-1] {
				cuts = append(cuts, l.watchStatement(start, end)...)
			}
		}
		start = end + 1
	}
}

func (l *listing) watchStatement(start, end int) []cut {
	head := loopHead.FindString(l.Code[start:end])
	cuts := l.watchDeclaration(start+len(head), end)
	if len(cuts) == 0 || head != "" {
		return cuts
	}
	return append(cuts, cut{at: end + 1, added: "duipai_declared();"})
}

func (l *listing) watchDeclaration(start, end int) []cut {
	head := typeAndName.FindStringSubmatchIndex(l.Code[start:end])
	if head == nil {
		return nil
	}
	spelling := strings.TrimRight(l.Code[start+head[2]:start+head[3]], "* \t\r\n")
	if notAType.MatchString(spelling) {
		return nil
	}
	var cuts []cut
	for from := start + head[2] + len(spelling); from < end; {
		to := l.nextComma(from, end)
		match := bareName.FindStringSubmatch(l.Code[from:to])
		if match != nil {
			name, at := match[2], from+len(match[1])
			l.bare[name] = append(l.bare[name], at)
			added := "__attribute__((__cleanup__(duipai_watch)))"
			if spelling == "bool" && strings.TrimSpace(match[0]) == name {
				l.flags[name] = true
				added += fmt.Sprintf(", duipai_filled_%[1]s = duipai_fill(&%[1]s)", name)
			}
			cuts = append(cuts, cut{at: at + len(name) + len(match[3]), added: added})
		}
		from = to + 1
	}
	return cuts
}

// nextComma finds one that is in no brackets, or else gives end.
func (l *listing) nextComma(at, end int) int {
	return min(lang.NextOutside(l.Code[:end], at, ","), end)
}

// watchEnds has each function that should return a value tell when it reaches its end. GCC does so only for C++.
func (l *listing) watchEnds() []cut {
	var cuts []cut
	outerEnd := 0
	for _, function := range l.Functions() {
		if function.Open < outerEnd || function.Close <= function.Open {
			continue
		}
		outerEnd = function.Close
		head := l.Code[strings.LastIndexAny(l.Code[:function.Start], ";}")+1 : function.Start]
		if function.Name != "main" && (!voidWord.MatchString(head) || strings.Contains(head, "*")) {
			cuts = append(cuts, cut{at: function.Close, added: "duipai_fell_off(__builtin_return_address(0));"})
		}
	}
	return cuts
}

var voidWord = regexp.MustCompile(`\bvoid\b`)
