package web

import (
	"math"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// plainLines undoes what a textarea does to line ends.
func plainLines(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

func (r *request) text(field string) string { return plainLines(r.PostForm(field)) }

// bilingual reads a pair of fields, such as title_en and title_zh.
func (r *request) bilingual(field string) phrase.Text {
	return phrase.Text{En: r.text(field + "_en"), Zh: r.text(field + "_zh")}
}

// numbers reads a form's numbers, and keeps the first refusal. An empty field is zero.
type numbers struct{ err error }

func (n *numbers) real(field, text string) float64 {
	if text = strings.TrimSpace(text); text == "" {
		return 0
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil && n.err == nil {
		n.err = refusal.New(refusal.Invalid, "%q is not a number", "%q 不是数字", value.Abbreviate(text)).At(field)
	}
	return number
}

func (n *numbers) whole(field, text string) int {
	number := n.real(field, text)
	if number == math.Trunc(number) && math.Abs(number) <= math.MaxInt32 {
		return int(number)
	}
	if n.err == nil {
		n.err = refusal.New(refusal.Invalid, "%q must be a whole number below 2³¹", "%q 必须是小于 2³¹ 的整数", value.Abbreviate(text)).At(field)
	}
	return 0
}

// fieldOf is the inverse of numbers.
func fieldOf[T int | float64](number T) string {
	if number == 0 {
		return ""
	}
	return strconv.FormatFloat(float64(number), 'f', -1, 64)
}
