package pack

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Terms are the conditions that a problem's authors set on its use. The zero Terms set none.
type Terms struct {
	// EmbargoUntil is the moment before which the problem must not be published.
	EmbargoUntil time.Time `json:"embargo_until,omitzero"`
	// Languages, if there are any, are the only ones in which it may be solved.
	// Each is a language's id or, for one that we do not run, the package's own word.
	Languages []string `json:"languages,omitempty"`
}

// Allows reports whether the problem may be solved in a language.
func (t Terms) Allows(languageID string) bool {
	return len(t.Languages) == 0 || slices.Contains(t.Languages, languageID)
}

// EmbargoText is EmbargoUntil as the ICPC format writes it, or empty if there is no embargo.
func (t Terms) EmbargoText() string {
	if t.EmbargoUntil.IsZero() {
		return ""
	}
	return strings.TrimSuffix(t.EmbargoUntil.UTC().Format(time.RFC3339), "T00:00:00Z")
}

// ParseEmbargo reads a date, or a date and a time, which is in UTC unless it has an offset. A blank text is no embargo.
func ParseEmbargo(text string) (time.Time, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{time.DateOnly, time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04"} {
		until, err := time.Parse(layout, strings.Replace(text, " ", "T", 1))
		// JSON holds only years of four digits.
		if year := until.UTC().Year(); err == nil && year >= 1 && year <= 9999 {
			return until.UTC(), nil
		}
	}
	return time.Time{}, phrase.New("embargo_until is %q, but must be a date such as 2031-09-01 or 2031-09-01T08:00:00Z",
		"embargo_until 为 %q，但必须是 2031-09-01 或 2031-09-01T08:00:00Z 这样的日期", value.Abbreviate(text))
}

// allowOnly takes the languages as another judge names them.
func (d *draft) allowOnly(names []string) {
	var ids []string
	for _, name := range names {
		name = strings.ToLower(strings.Trim(name, ", "))
		if name == "all" {
			return
		}
		id := cmp.Or(languageNamed(name).ID, name)
		if id != "" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	if len(ids) == 0 {
		return
	}
	d.Terms.Languages = ids
	d.say("As the package asks, the problem can be solved only in: %s", "按题目包的要求，本题只能使用以下语言：%s",
		strings.Join(ids, ", "))
}

func (p *icpcPackage) readTerms() {
	p.allowOnly(p.settings.Get("languages").Words())
	until, err := ParseEmbargo(p.settings.Get("embargo_until").String())
	if err != nil {
		p.fail("%s: %s", "%s：%s", p.file.Path, phrase.Of(err))
	}
	p.Terms.EmbargoUntil = until
}

// addToICPC adds the terms to the settings of a problem.yaml.
func (t Terms) addToICPC(settings map[string]any) {
	if date := t.EmbargoText(); date != "" {
		settings["embargo_until"] = date
	}
	var codes []string
	for _, id := range t.Languages {
		codes = append(codes, icpcCode(id))
	}
	if codes != nil {
		settings["languages"] = codes
	}
}
