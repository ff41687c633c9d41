package kit

import (
	"math"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/form"
)

// PlainLines undoes what a textarea does to line ends.
func PlainLines(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// Bind reads the form into the input type of a rule; see form.Bind.
func (r *Request) Bind(input any) error { return form.Bind(r.Request.PostForm, input) }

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
	number := n.Real(field, text)
	if number == math.Trunc(number) && math.Abs(number) <= math.MaxInt32 {
		return int(number)
	}
	if n.Err == nil {
		n.Err = refusal.New(refusal.Invalid, "%q must be a whole number below 2³¹", "%q 必须是小于 2³¹ 的整数",
			value.Abbreviate(text)).At(field)
	}
	return 0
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
