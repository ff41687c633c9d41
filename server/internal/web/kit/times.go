package kit

import (
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const (
	minuteLayout = "2006-01-02T15:04"
	secondLayout = minuteLayout + ":05"
)

// TimeField is the view of the template "time-input". Its Value means nothing without the form's ZoneField.
type TimeField struct {
	Name, Value string
	Required    bool
}

// HasSeconds reports whether the field must offer seconds, as a browser otherwise refuses its own value.
func (f TimeField) HasSeconds() bool { return len(f.Value) > len(minuteLayout) }

// ZoneField is the view of the template "zone-field", which a form with times has once.
type ZoneField struct {
	Name string
	// Guess lets a script put the browser's zone there. Set it only while the form's times are empty.
	Guess bool
}

// WallClock reads and writes the Value of a TimeField, as the clocks of a zone show it. Empty is the zero Time.
type WallClock struct{ Zone *time.Location }

// Format leaves out seconds that are zero.
func (c WallClock) Format(moment time.Time) string {
	if moment.IsZero() {
		return ""
	}
	return strings.TrimSuffix(moment.In(c.Zone).Format(secondLayout), ":00")
}

// Parse points its refusal at the field.
func (c WallClock) Parse(field, text string) (time.Time, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{minuteLayout, secondLayout} {
		clock, err := time.Parse(layout, strings.Replace(text, " ", "T", 1))
		if err != nil {
			continue
		}
		year, month, day := clock.Date()
		moment := time.Date(year, month, day, clock.Hour(), clock.Minute(), clock.Second(), 0, c.Zone)
		if moment.Format(secondLayout) != clock.Format(secondLayout) {
			return time.Time{}, refusal.New(refusal.Invalid, "the clocks of %s skip %s; choose another time",
				"%s 的时钟会跳过 %s；请换一个时间", c.Zone.String(), clock.Format("2006-01-02 15:04")).At(field)
		}
		return moment, nil
	}
	return time.Time{}, refusal.New(refusal.Invalid, "%q is not a date and time; write it as 2031-04-05 14:00",
		"%q 不是日期和时间；请写成 2031-04-05 14:00", value.Abbreviate(text)).At(field)
}
