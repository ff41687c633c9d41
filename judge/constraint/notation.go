package constraint

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

func formula(text string) phrase.Text { return phrase.New("`%s`", "`%s`", text) }

func (s span) around(name string) phrase.Text {
	return inequality(readable(s.lo), name, readable(s.hi))
}

func (s span) inWords() phrase.Text { return Between(readable(s.lo), readable(s.hi)) }

func inequality(lo, name, hi string) phrase.Text {
	if lo == hi {
		return formula(name + " = " + lo)
	}
	return formula(lo + " ≤ " + name + " ≤ " + hi)
}

// Between words a range, to follow "is" or "must be".
func Between[T comparable](lo, hi T) phrase.Text {
	if lo == hi {
		return phrase.New("exactly %v", "恰好为 %v", lo)
	}
	return phrase.New("between %v and %v", "在 %v 到 %v 之间", lo, hi)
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
	raised := func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }
	power := "10" + strings.Map(raised, strconv.Itoa(len(digits)-1))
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
