package web

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/authoring"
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

// cell reads a field that each row of a table has.
func (r *request) cell(field string, row int) string {
	if column := r.PostFormArray(field); row < len(column) {
		return plainLines(column[row])
	}
	return ""
}

// at names the draft as the form's page showed it.
func (r *request) at() authoring.At {
	version, _ := strconv.ParseInt(r.PostForm("version"), 10, 64)
	return authoring.At{Slug: r.Param("slug"), Version: version}
}

// splitList takes the commas of both languages.
func splitList(text string) []string {
	var items []string
	for _, item := range strings.FieldsFunc(text, func(r rune) bool { return slices.Contains([]rune(",，、"), r) }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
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

// blame points a refusal at one of the form's fields, with words that say which part it is about.
func blame(err error, field string, part phrase.Text) error {
	refused, ok := refusal.As(err)
	if !ok || refused.Field == "version" {
		return err
	}
	return refusal.New(refused.Kind, "%s: %s", "%s：%s", part, refused.Text).At(field)
}
