package slip

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// onlyPrint is the line of the source's print, or 0 if there are several.
func (c comparison) onlyPrint() int { return onlyLine(c.Syntax.Code(c.Source), c.IO.Prints) }

func onlyLine(text string, pattern *regexp.Regexp) int {
	found := 0
	for i, line := range strings.Split(text, "\n") {
		if !lang.Matches(pattern, line) {
			continue
		}
		if found > 0 {
			return 0
		}
		found = i + 1
	}
	return found
}

// literalWith is the line of the literal that has a whole word, or 0 if none or several lines have.
func (c comparison) literalWith(wanted string) int {
	found := 0
	for _, literal := range c.literals {
		for _, w := range word.FindAllString(placeholder.ReplaceAllString(literal.Text, " "), -1) {
			if w != wanted {
				continue
			}
			if found > 0 && found != literal.Line {
				return 0
			}
			found = literal.Line
		}
	}
	return found
}

// printer is the line that printed a piece of the output, or 0 if that cannot be told.
func (c comparison) printer(printed string) int {
	return cmp.Or(c.literalWith(word.FindString(printed)), c.onlyPrint())
}
