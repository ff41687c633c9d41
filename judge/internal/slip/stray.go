package slip

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var (
	// placeholder is a part of a literal that is not printed as it stands.
	placeholder = regexp.MustCompile(`%[-+ #0]*\d*(?:\.\d+)?(?:ll|l|h|z)?[a-zA-Z]|\$?\{[^{}]*\}|\\.`)
	asking      = regexp.MustCompile(`(?i)\b(?:enter|input|please|type|give me)\b|输入|请`)
)

// strayText finds a literal that was printed, though the answer has no such text: a prompt, a label or a debugging aid.
func (c comparison) strayText() *finding.Finding {
	strays := c.strays()
	if len(strays) == 0 {
		return nil
	}
	isPrompt := func(stray lang.Literal) bool {
		return asking.MatchString(stray.Text) && c.precedesAnAnswer(stray.Text)
	}
	if at := slices.IndexFunc(strays, isPrompt); at >= 0 {
		return new(finding.Prompt(strays[at].Line, strays[at].Text))
	}
	if !c.isRightWithout(strays) {
		return nil
	}
	return slipAt(strays[0].Line, "extra-text", phrase.New(
		"this line prints %s, which the statement does not ask for; print the answer and nothing else",
		"这一行输出了 %s，但题目没有要求；请只输出答案", finding.Code(strays[0].Text)))
}

// precedesAnAnswer tells a prompt from a complaint, such as "invalid input", which stands instead of the answer.
func (c comparison) precedesAnAnswer(text string) bool {
	_, rest, _ := strings.Cut(c.Actual, text)
	return len(strings.Fields(rest)) > 0 && len(squeeze(c.Actual))-len(squeeze(text)) >= len(squeeze(c.Expected))/2
}

// strays are the fixed parts of literals that are in the output and not in the answer, in the order of the source.
func (c comparison) strays() []lang.Literal {
	var strays []lang.Literal
	expected := strings.ToLower(c.Expected)
	for _, literal := range c.literals {
		for _, part := range placeholder.Split(literal.Text, maxLiterals) {
			part = strings.TrimSpace(part)
			isWords := len(part) > 1 && word.MatchString(part)
			if isWords && len(strays) < maxLiterals && strings.Contains(c.Actual, part) &&
				!strings.Contains(expected, strings.ToLower(part)) {
				strays = append(strays, lang.Literal{Text: part, Line: literal.Line})
			}
		}
	}
	return strays
}

// isRightWithout reports whether the output is right once the strays are gone, or the lines that have them.
func (c comparison) isRightWithout(strays []lang.Literal) bool {
	longestFirst := slices.SortedFunc(slices.Values(strays), func(a, b lang.Literal) int {
		return cmp.Compare(len(b.Text), len(a.Text))
	})
	rest, kept := c.Actual, lines(c.Actual)
	for _, stray := range longestFirst {
		rest = strings.ReplaceAll(rest, stray.Text, " ")
		kept = slices.DeleteFunc(kept, func(line string) bool { return strings.Contains(line, stray.Text) })
	}
	// A label often repeats the input: "the sum of 1 and 2 is 3".
	left, wanted := atoms(rest), atoms(c.Expected)
	endsRight := len(lines(c.Actual)) == 1 && len(wanted) > 0 && len(left) >= len(wanted) &&
		slices.Equal(left[len(left)-len(wanted):], wanted)
	return endsRight || slices.Equal(strings.Fields(rest), c.want) ||
		slices.Equal(strings.Fields(strings.Join(kept, "\n")), c.want)
}
