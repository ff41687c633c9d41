package kit

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// PlainLines undoes what a textarea does to line ends.
func PlainLines(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// Text reads a field of several lines.
func (r *Request) Text(field string) string { return PlainLines(r.PostForm(field)) }

// Bilingual reads a pair of fields, such as title_en and title_zh.
func (r *Request) Bilingual(field string) phrase.Text {
	return phrase.Text{En: r.Text(field + "_en"), Zh: r.Text(field + "_zh")}
}

// Numbers reads a form's numbers, and keeps the first refusal. An empty field is zero.
type Numbers struct{ Err error }

// Real reads any number.
func (n *Numbers) Real(field, text string) float64 {
	text = strings.TrimSpace(text)
	if text == "" {
		return 0
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil && n.Err == nil {
		n.Err = refusal.New(refusal.Invalid, "%q is not a number", "%q 不是数字", value.Abbreviate(text)).At(field)
	}
	return number
}

// Whole reads an integer of 32 bits.
func (n *Numbers) Whole(field, text string) int {
	number, ok := parseWhole(text)
	if !ok && n.Err == nil {
		n.Err = notWhole(field, text)
	}
	return number
}

// parseWhole takes all that a browser's number field may send, such as 1e3.
func parseWhole(text string) (int, bool) {
	number, err := strconv.ParseFloat(cmp.Or(strings.TrimSpace(text), "0"), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return 0, false
	}
	return int(number), true
}

func notWhole(field, text string) error {
	return refusal.New(refusal.Invalid, "%q must be a whole number below 2³¹", "%q 必须是小于 2³¹ 的整数",
		value.Abbreviate(text)).At(field)
}

// FieldOf is the inverse of Numbers.
func FieldOf[T int | float64](number T) string {
	if number == 0 {
		return ""
	}
	return strconv.FormatFloat(float64(number), 'f', -1, 64)
}

// IsBlank reports whether a field holds only white space.
func IsBlank(text string) bool { return strings.TrimSpace(text) == "" }
