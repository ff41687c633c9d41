package kit

import (
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

const (
	minuteLayout = "2006-01-02T15:04"
	secondLayout = minuteLayout + ":05"
)

// TimeField is the view of the template "time-input". Its Value means nothing without the form's zoneField.
type TimeField struct {
	Name, Value string
	Required    bool
}

// NewTimeField shows a moment as the clocks of a zone do. The zero Time leaves the field empty.
func NewTimeField(name string, moment time.Time, zone *time.Location, required bool) TimeField {
	field := TimeField{Name: name, Required: required}
	if !moment.IsZero() {
		field.Value = strings.TrimSuffix(moment.In(zone).Format(secondLayout), ":00")
	}
	return field
}

// TypedTime is a field as it was sent, to show a refused form again.
func (r *Request) TypedTime(name string, required bool) TimeField {
	return TimeField{Name: name, Value: r.PostForm(name), Required: required}
}

// HasSeconds reports whether the field must offer seconds, as a browser otherwise refuses its own value.
func (f TimeField) HasSeconds() bool { return len(f.Value) > len(minuteLayout) }

// ZoneField is the view of the template "zone-field", which a form with times has once.
type ZoneField struct {
	Name string
	// Guess lets a script put the browser's zone there. Set it only while the form's times are empty.
	Guess bool
}

// FormZone reads the form's zoneField.
func (r *Request) FormZone() (*time.Location, error) {
	return setting.ParseZone(r.PostForm("time_zone"))
}

// FormTime reads a timeField. An empty one is the zero Time.
func (r *Request) FormTime(name string, zone *time.Location) (time.Time, error) {
	return parseTime(name, r.PostForm(name), zone)
}

func parseTime(field, text string, zone *time.Location) (time.Time, error) {
	if text = strings.TrimSpace(text); text == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{minuteLayout, secondLayout} {
		clock, err := time.Parse(layout, strings.Replace(text, " ", "T", 1))
		if err != nil {
			continue
		}
		moment := time.Date(clock.Year(), clock.Month(), clock.Day(), clock.Hour(), clock.Minute(), clock.Second(), 0, zone)
		if moment.Format(secondLayout) != clock.Format(secondLayout) {
			return time.Time{}, refusal.New(refusal.Invalid, "the clocks of %s skip %s; choose another time", "%s 的时钟会跳过 %s；请换一个时间",
				zone.String(), clock.Format("2006-01-02 15:04")).At(field)
		}
		return moment, nil
	}
	return time.Time{}, refusal.New(refusal.Invalid, "%q is not a date and time; write it as 2031-04-05 14:00",
		"%q 不是日期和时间；请写成 2031-04-05 14:00", value.Abbreviate(text)).At(field)
}
