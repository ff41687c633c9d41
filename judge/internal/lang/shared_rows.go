package lang

import (
	"regexp"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// mostGrids bounds the work on a source that makes nothing else.
const mostGrids = 20

// SharedRows explains a wrong answer by a grid whose rows are all one list, and which is changed cell by cell.
func (d Dynamic) SharedRows(f Failure, source Excerpt) []finding.Finding {
	if f.Actual == "" {
		return nil
	}
	for _, match := range d.OneRow.FindAllStringSubmatchIndex(source.Code, mostGrids) {
		row := `\b` + regexp.QuoteMeta(source.Code[match[2]:match[3]]) + subscript
		changesCell := regexp.MustCompile(row + cellChange)
		replacesRow := regexp.MustCompile(row + `\s*=[^=]`)
		if !changesCell.MatchString(source.Code) || replacesRow.MatchString(source.Code) {
			continue
		}
		message := phrase.New(
			"The rows of this grid are all one list, so a change to one shows in all. Make each anew: %s.",
			"这个二维数组的每一行都是同一个列表，修改一行就会改动所有行。请逐行新建：%s。", finding.Code(d.NewRows))
		line := source.Part(match[2], match[3]).Number
		return []finding.Finding{{Kind: finding.KnownMistake, Cause: "shared-rows", Line: line, Message: message}}
	}
	return nil
}

const (
	subscript  = `\[(?:[^\[\]\n]|\[[^\[\]\n]*\])*\]`
	cellChange = `(?:(?:` + subscript + `)+\s*(?:[-+*|^]?=[^=]|\+\+|--)|\.(?:append|push)\()`
)
