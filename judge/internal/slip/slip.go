// Package slip explains an output that has the right answers in the wrong form: with a prompt, say, or in capitals.
package slip

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Output is what a whole program printed, and should have.
type Output struct {
	Source           string
	Syntax           lang.Syntax
	IO               lang.IO
	Expected, Actual string
}

// comparison is an Output, taken apart.
type comparison struct {
	Output
	want, got []string
	literals  []lang.Literal
}

// maxLiterals bounds the searches of the output that a source can cause.
const maxLiterals = 200

// Find names the slip that accounts for a wrong output, if one does.
func Find(o Output) (finding.Finding, bool) {
	literals := o.Syntax.Literals(o.Source)
	c := comparison{
		Output: o, want: strings.Fields(o.Expected), got: strings.Fields(o.Actual),
		literals: literals[:min(len(literals), maxLiterals)],
	}
	if len(c.want) == 0 || o.Expected == o.Actual {
		return finding.Finding{}, false
	}
	checks := []func() *finding.Finding{
		c.noOutput, c.lineBreaks, c.spacing, c.letterCase, c.precision, c.punctuation, c.strayText, c.wording,
	}
	for _, check := range checks {
		if found := check(); found != nil {
			return *found, true
		}
	}
	return finding.Finding{}, false
}

func slipAt(line int, cause string, message phrase.Text) *finding.Finding {
	return &finding.Finding{Kind: finding.Format, Cause: cause, Line: line, Message: message}
}

func (c comparison) noOutput() *finding.Finding {
	if len(c.got) > 0 {
		return nil
	}
	return slipAt(0, "no-output", phrase.New("the program printed nothing on this input", "程序在这个输入上没有任何输出"))
}

func (c comparison) lineBreaks() *finding.Finding {
	want, got := len(lines(c.Expected)), len(lines(c.Actual))
	if !slices.Equal(c.want, c.got) && squeeze(c.Expected) != squeeze(c.Actual) || want == got {
		return nil
	}
	return slipAt(c.onlyPrint(), "line-breaks", phrase.New(
		"the answers are right, but the line breaks are not: the number of lines is %d, and should be %d",
		"答案正确，但换行不对：输出了 %d 行，应为 %d 行", got, want))
}

func (c comparison) spacing() *finding.Finding {
	if squeeze(c.Expected) != squeeze(c.Actual) {
		return nil
	}
	want, got := firstDifference(lines(c.Expected), lines(c.Actual))
	if want == got {
		return nil
	}
	return slipAt(c.printer(got), "spacing", phrase.New("only the spaces differ: %s should be %s",
		"只有空格不同：%s 应为 %s", finding.Code(got), finding.Code(want)))
}

func (c comparison) letterCase() *finding.Finding {
	if !slices.EqualFunc(c.want, c.got, strings.EqualFold) || slices.Equal(c.want, c.got) {
		return nil
	}
	want, got := firstDifference(c.want, c.got)
	return slipAt(c.printer(got), "letter-case", phrase.New("only capital and small letters differ: %s should be %s",
		"只有大小写不同：%s 应为 %s", finding.Code(got), finding.Code(want)))
}

func (c comparison) punctuation() *finding.Finding {
	if !slices.Equal(atoms(c.Expected), atoms(c.Actual)) || !hasAtoms(c.Expected) {
		return nil
	}
	want, got := firstDifference(lines(c.Expected), lines(c.Actual))
	if want == got {
		return nil
	}
	return slipAt(c.printer(got), "punctuation", phrase.New("only the punctuation differs: %s should be %s",
		"只有标点不同：%s 应为 %s", finding.Code(got), finding.Code(want)))
}

// wording is for the right numbers among other words than those asked for, or a word that is misspelt.
func (c comparison) wording() *finding.Finding {
	wanted := number.FindAllString(c.Expected, -1)
	if !slices.Equal(wanted, number.FindAllString(c.Actual, -1)) {
		return nil
	}
	want, got := firstDifference(lines(c.Expected), lines(c.Actual))
	// A word that the source could have printed, such as NO for YES, shows a wrong decision and not a slip.
	lacks := func(word string) bool { return !strings.Contains(c.Source, word) }
	missing := slices.DeleteFunc(word.FindAllString(want, -1), func(w string) bool { return strings.Contains(got, w) })
	if len(missing) == 0 || !slices.ContainsFunc(missing, lacks) {
		return nil
	}
	if len(wanted) > 0 && !word.MatchString(got) && number.MatchString(got) {
		return slipAt(c.onlyPrint(), "missing-text", phrase.New(
			"the numbers are right, but the words around them are missing: %s should be %s",
			"数字正确，但缺少了要求的文字：%s 应为 %s", finding.Code(got), finding.Code(want)))
	}
	for _, printed := range word.FindAllString(got, -1) {
		line := c.literalWith(printed)
		isNear := func(w string) bool { return isMisspelling(printed, w) }
		if line > 0 && !strings.Contains(c.Expected, printed+" ") && slices.ContainsFunc(missing, isNear) {
			return slipAt(line, "spelling", phrase.New("this text is not spelt as the statement has it: %s should be %s",
				"这段文字与题目要求的拼写不同：%s 应为 %s", finding.Code(got), finding.Code(want)))
		}
	}
	return nil
}

// isMisspelling reports whether two words differ only in a short stretch.
func isMisspelling(a, b string) bool {
	x, y := []rune(strings.ToLower(a)), []rune(strings.ToLower(b))
	shared := 0
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y, shared = x[1:], y[1:], shared+1
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y, shared = x[:len(x)-1], y[:len(y)-1], shared+1
	}
	return max(len(x), len(y)) <= min(2, shared)
}

var (
	number = regexp.MustCompile(`-?\d+(?:\.\d+)?`)
	word   = regexp.MustCompile(`\pL+`)
	atom   = regexp.MustCompile(number.String() + `|` + word.String())
)

// atoms are the words and numbers of a text.
func atoms(text string) []string { return atom.FindAllString(text, -1) }

// hasAtoms is false for a drawing, whose signs are its answer.
func hasAtoms(text string) bool {
	return 2*len(strings.Join(atoms(text), "")) >= len(squeeze(text))
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// lines overlooks blanks at the end of each line and of the whole, as comparisons do.
func lines(text string) []string {
	all := strings.Split(strings.TrimRightFunc(text, unicode.IsSpace), "\n")
	for i, line := range all {
		all[i] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	return all
}

// firstDifference gives two equal texts if there is none.
func firstDifference(want, got []string) (wanted, gotten string) {
	for i := range min(len(want), len(got)) {
		if want[i] != got[i] {
			return want[i], got[i]
		}
	}
	return "", ""
}
