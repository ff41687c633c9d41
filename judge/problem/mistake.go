package problem

import (
	"regexp"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// commentLine is how a line of comment starts, in any language.
const commentLine = `(?m)^[#/;%!-]{1,2}`

// A solution's other comments may name its author or give the problem away, so only these are shown to learners.
var (
	mistakeInEnglish = regexp.MustCompile(commentLine + ` *Mistake: *(\S.{0,400}?)\s*$`)
	mistakeInChinese = regexp.MustCompile(commentLine + ` *错误[:：] *(\S.{0,400}?)\s*$`)
)

// Mistake is what a filed solution says is wrong with it, in comment lines that start with "Mistake:" and "错误：".
// Either may stand for both. It is zero if there is neither.
func (s Solution) Mistake() phrase.Text {
	var mistake phrase.Text
	if match := mistakeInChinese.FindStringSubmatch(s.Source); match != nil {
		mistake = phrase.Verbatim(match[1])
	}
	if match := mistakeInEnglish.FindStringSubmatch(s.Source); match != nil {
		mistake = phrase.Text{En: match[1], Zh: mistake.En}
	}
	return mistake
}
