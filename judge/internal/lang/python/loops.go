package python

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var loopHeader = regexp.MustCompile(`^\s*(for|while)\b`)

// loops goes by indentation. code is from Syntax.Code.
func loops(code string) []lang.Loop {
	var found []lang.Loop
	// open has, for each loop that has not ended, its index in found and its margin.
	var open [][2]int
	brackets := 0
	for i, line := range strings.Split(code, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		margin, startsStatement := len(line)-len(strings.TrimLeft(line, " \t")), brackets <= 0
		for startsStatement && len(open) > 0 && open[len(open)-1][1] >= margin {
			open = open[:len(open)-1]
		}
		if header := loopHeader.FindStringSubmatch(line); header != nil && startsStatement {
			open = append(open, [2]int{len(found), margin})
			found = append(found, lang.Loop{First: i + 1, Condition: i + 1, OverItems: header[1] == "for"})
		}
		for _, loop := range open {
			found[loop[0]].Last = i + 1
		}
		for _, pair := range []string{"()", "[]", "{}"} {
			brackets += strings.Count(line, pair[:1]) - strings.Count(line, pair[1:])
		}
	}
	return found
}
