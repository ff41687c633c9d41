package slip

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var decimalsFormat = regexp.MustCompile(`(?m)^.*(?:(?:print|Print|format).*(?:%\d*(?:\.\d+)?l?f|:\.\d+f?\})|setprecision|toFixed)`)

// precision is for numbers that agree as far as both go, but have another count of decimals.
func (c comparison) precision() *finding.Finding {
	wanted, printed := number.FindAllString(c.Expected, -1), number.FindAllString(c.Actual, -1)
	sameWords := slices.Equal(word.FindAllString(c.Expected, -1), word.FindAllString(c.Actual, -1))
	if !sameWords || !slices.EqualFunc(wanted, printed, agreeWhenRounded) || slices.Equal(wanted, printed) {
		return nil
	}
	want, got := firstDifference(wanted, printed)
	line := cmp.Or(onlyLine(c.Source, decimalsFormat), c.onlyPrint())
	return slipAt(line, "precision", phrase.New("the value is right, but not its number of decimals: %s should be %s",
		"数值正确，但小数位数不对：%s 应为 %s", finding.Code(got), finding.Code(want)))
}

func agreeWhenRounded(want, got string) bool {
	if decimals(want) == decimals(got) {
		return want == got
	}
	// The pattern of a number lets nothing through that fails to parse, but for its size.
	a, _ := strconv.ParseFloat(want, 64)
	b, _ := strconv.ParseFloat(got, 64)
	fewer := min(decimals(want), decimals(got))
	// A whole number, or one that ends in zeros, for a fraction is more often a division of integers.
	if strings.Trim(fraction(got), "0") == "" {
		return a == b
	}
	return math.Abs(a-b) <= 0.5000001*math.Pow10(-fewer)
}

func fraction(numeral string) string {
	_, digits, _ := strings.Cut(numeral, ".")
	return digits
}

func decimals(numeral string) int { return len(fraction(numeral)) }
