package problem

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

func (b Bounds) describe() []phrase.Text {
	lines := b.Params.describe()
	for _, method := range b.Methods {
		for _, line := range method.Params.describe() {
			lines = append(lines, phrase.New("In `%s`: %s", "`%s` 中：%s", method.Name, line))
		}
	}
	if len(b.Methods) > 0 {
		lines = append(lines, phrase.New("The number of calls after the constructor is %s.", "构造之后的调用次数%s。",
			between(readable(int64(b.MinCalls)), readable(int64(b.MaxCalls)))))
	}
	return lines
}

func (ps Params) describe() []phrase.Text {
	var lines []phrase.Text
	for _, param := range ps {
		lines = append(lines, param.Shape.describe(param.Name, 0)...)
	}
	return lines
}

func (s Shape) describe(name string, depth int) []phrase.Text {
	var lines []phrase.Text
	if s.MaxLen != 0 && s.MaxLen != Unbounded {
		lines = append(lines, s.describeLength(name))
	}
	switch s.Type.Kind {
	case value.KindInt, value.KindLong:
		lines = append(lines, inequality(readable(s.Min), name, readable(s.Max)))
	case value.KindDouble:
		lines = append(lines, inequality(value.Format(s.Low), name, value.Format(s.High)))
	case value.KindChar, value.KindString:
		if s.Alphabet != "" {
			lines = append(lines, phrase.New("`%s` uses only %s.", "`%s` 只包含 %s。", name, describeAlphabet(s.Alphabet)))
		}
	case value.KindArray:
		lines = append(lines, s.Elem.describe(fmt.Sprintf("%s[%c]", name, 'i'+depth), depth+1)...)
	case value.KindList, value.KindTree:
		lines = append(lines, s.Elem.describe("Node.val", depth)...)
	default:
	}
	if s.Ascending {
		lines = append(lines, phrase.New("`%s` is sorted in non-decreasing order.", "`%s` 按非递减顺序排列。", name))
	}
	if s.Unique {
		lines = append(lines, phrase.New("The elements of `%s` are distinct.", "`%s` 中的元素互不相同。", name))
	}
	return lines
}

func (s Shape) describeLength(name string) phrase.Text {
	lo, hi := readable(int64(s.MinLen)), readable(int64(s.MaxLen))
	if s.Type.Kind == value.KindList || s.Type.Kind == value.KindTree {
		return phrase.New("The number of nodes in `%s` is %s.", "`%s` 的节点数%s。", name, between(lo, hi))
	}
	return inequality(lo, name+".length", hi)
}

func inequality(lo, name, hi string) phrase.Text {
	text := fmt.Sprintf("`%s ≤ %s ≤ %s`", lo, name, hi)
	if lo == hi {
		text = fmt.Sprintf("`%s = %s`", name, lo)
	}
	return phrase.New(text, text)
}

// readable writes round numbers and the integer limits as powers.
func readable(n int64) string {
	switch n {
	case math.MinInt32:
		return "-2³¹"
	case math.MaxInt32:
		return "2³¹ - 1"
	case math.MinInt64:
		return "-2⁶³"
	case math.MaxInt64:
		return "2⁶³ - 1"
	}
	if n < 0 {
		return "-" + readable(-n)
	}
	digits := strconv.FormatInt(n, 10)
	if len(digits) < 5 || strings.Trim(digits[1:], "0") != "" {
		return digits
	}
	power := "10" + strings.Map(func(r rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[r-'0'] }, strconv.Itoa(len(digits)-1))
	if digits[0] == '1' {
		return power
	}
	return digits[:1] + " × " + power
}

// describeAlphabet writes runs as ranges: `1`-`9`, `.`.
func describeAlphabet(alphabet string) string {
	runes := []rune(alphabet)
	var parts []string
	for start := 0; start < len(runes); {
		end := start
		for end+1 < len(runes) && runes[end+1] == runes[end]+1 {
			end++
		}
		part := showCharacter(runes[start])
		if end-start >= 3 {
			part += "-" + showCharacter(runes[end])
			start = end
		}
		parts = append(parts, part)
		start++
	}
	return strings.Join(parts, ", ")
}

// showCharacter writes Markdown code, in which a bare space would show as nothing and a backtick would end it.
func showCharacter(r rune) string {
	switch r {
	case ' ':
		return "`' '`"
	case '`':
		return "`` ` ``"
	default:
		return fmt.Sprintf("`%c`", r)
	}
}
