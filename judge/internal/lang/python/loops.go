package python

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var loopHeader = regexp.MustCompile(`^\s*(?:for|while)\b`)

// loops goes by indentation. code is from Syntax.Code.
func loops(code string) []lang.Loop {
	var found []lang.Loop
	// open has, for each loop that has not ended, its index in found and its margin.
	var open [][2]int
	brackets := 0
	lines := strings.Split(code, "\n")
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			continue
		}
		margin, startsStatement := margin(line), brackets <= 0
		for startsStatement && len(open) > 0 && open[len(open)-1][1] >= margin {
			open = open[:len(open)-1]
		}
		if startsStatement && len(found) < lang.MaxLoops && loopHeader.MatchString(line) {
			open = append(open, [2]int{len(found), margin})
			found = append(found, lang.Loop{First: i + 1, Condition: i + 1})
		}
		for _, loop := range open {
			found[loop[0]].Last = i + 1
		}
		for _, pair := range []string{"()", "[]", "{}"} {
			brackets += strings.Count(line, pair[:1]) - strings.Count(line, pair[1:])
		}
	}
	for i, loop := range found {
		header, _, _ := strings.Cut(strings.TrimSpace(lines[loop.First-1]), ";")
		found[i].OverItems = lang.WalksItems(header, strings.Join(lines[loop.First-1:loop.Last], "\n"))
	}
	return found
}
