package generateparentheses

import (
	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// checkStrings accepts any order. It says what is wrong with a string before it looks for missing ones.
func checkStrings(n int, expected, actual []string) error {
	for i, text := range actual {
		if fault := faultOf(text, n); !fault.IsZero() {
			return phrase.New("the answer[%d] is %s, which %s", "答案[%d] 为 %s，%s", i, value.Abbreviate(value.Format(text)), fault)
		}
	}
	return check.AnyOrder(expected, actual)
}

func faultOf(text string, pairs int) phrase.Text {
	depth := 0
	for i, character := range text {
		switch character {
		case '(':
			depth++
		case ')':
			depth--
		default:
			return phrase.New("holds something other than parentheses", "其中有括号以外的字符")
		}
		if depth < 0 {
			return phrase.New("closes a parenthesis at index %d when none is open", "下标 %d 处的右括号没有可配对的左括号", i)
		}
	}
	switch {
	case depth > 0:
		return phrase.New("leaves a parenthesis open", "其中有左括号没有闭合")
	case len(text) != 2*pairs:
		return phrase.New("has length %d, but should have length %d", "长度为 %d，但应为 %d", len(text), 2*pairs)
	}
	return phrase.Text{}
}
