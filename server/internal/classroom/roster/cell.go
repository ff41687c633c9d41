package roster

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// The lengths of a row's texts, in characters.
const (
	maxNumberLength = 32
	MaxTextLength   = 100
)

var (
	digits = regexp.MustCompile(`^\d+$`)
	// guarded matches the ways in which exports keep a spreadsheet from taking text for a number or a formula.
	guarded = regexp.MustCompile(`^="([^"]*)"$|^'([\d=+\-@].*)$`)
	// formatted matches a whole number to which a spreadsheet has added separators or decimals.
	formatted  = regexp.MustCompile(`^(\d{1,3}(?:[,' ]\d{3})+|\d+)(?:[.,]00?)?$`)
	scientific = regexp.MustCompile(`^\d(?:[.,]\d+)?[eE]\+\d+$|^\d[.,]\d+[eE]\d+$`)
)

// Tidy makes the ways of typing one text equal: full-width forms, composed accents, stray and invisible spaces.
func Tidy(cell string) string {
	if cell == "" {
		return ""
	}
	visible := strings.Map(func(r rune) rune {
		if r == '\ufeff' || r == '\u200b' || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(cell))
	return guarded.ReplaceAllString(strings.Join(strings.Fields(visible), " "), "$1$2")
}

func tidyAll(cells []string) []string {
	tidied := make([]string, len(cells))
	for i, cell := range cells {
		tidied[i] = Tidy(cell)
	}
	return tidied
}

// Clean tidies a row, whether it was read or typed. Refusals have Field "number", "full_name" or "section".
func (r Row) Clean() (Row, error) {
	r.Number, r.FullName, r.Section, r.User = Tidy(r.Number), Tidy(r.FullName), Tidy(r.Section), Tidy(r.User)
	if whole := formatted.FindStringSubmatch(r.Number); whole != nil {
		r.Number = strings.Map(only(unicode.Digit), whole[1])
	}
	if scientific.MatchString(r.Number) {
		return r, refusal.New(refusal.Invalid, "a spreadsheet has rounded the student number to %s; format the column as text, and enter the numbers again",
			"学号已被表格软件舍入为 %s；请把该列设为文本格式，再重新填写学号", r.Number).At("number")
	}
	for _, text := range []struct {
		field, text string
		most        int
	}{{"number", r.Number, maxNumberLength}, {"full_name", r.FullName, MaxTextLength}, {"section", r.Section, MaxTextLength}} {
		if err := CheckLine(text.field, text.text, text.most); err != nil {
			return r, err
		}
	}
	return r, nil
}

// CheckLine refuses a text that is too long, or that was damaged on its way.
func CheckLine(field, text string, most int) error {
	if utf8.RuneCountInString(text) > most {
		return refusal.New(refusal.Invalid, "%q is longer than %d characters", "%q 超过了 %d 个字符", value.Abbreviate(text), most).At(field)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		return refusal.New(refusal.Invalid, "%q holds a character that cannot be shown; type it again", "%q 含有无法显示的字符；请重新输入", text).At(field)
	}
	return nil
}
