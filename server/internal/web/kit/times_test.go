package kit

import (
	"html"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

func TestTimesKeepTheirZone(t *testing.T) {
	templates := testLocales(t)[0].templates
	for _, c := range []struct{ zone, typed, utc, shown, refused string }{
		{zone: "Asia/Shanghai", typed: "2031-04-05T14:00", utc: "2031-04-05T06:00:00Z", shown: "2031-04-05 14:00 UTC+08:00"},
		{zone: " Asia/Kolkata", typed: "2031-04-05 14:00:30", utc: "2031-04-05T08:30:30Z", shown: "2031-04-05 14:00 UTC+05:30"},
		{zone: "America/New York", typed: "2031-07-05T00:00", utc: "2031-07-05T04:00:00Z", shown: "2031-07-05 00:00 UTC-04:00"},
		{zone: "UTC", typed: "2031-01-05T10:00", utc: "2031-01-05T10:00:00Z", shown: "2031-01-05 10:00 UTC"},
		{zone: "Europe/Berlin", typed: "2031-03-30T02:30", refused: "skip"},
		{zone: "UTC", typed: "2031-02-30T10:00", refused: "not a date"},
		{zone: "Local", refused: "no time zone"},
		{zone: "", refused: "no time zone"},
	} {
		zone, err := setting.ParseZone(c.zone)
		var moment time.Time
		if err == nil {
			moment, err = WallClock{zone}.Parse("at", c.typed)
		}
		if err != nil || c.refused != "" {
			if err == nil || c.refused == "" || !strings.Contains(err.Error(), c.refused) {
				t.Errorf("%+v: the error is %v", c, err)
			}
			continue
		}
		again, err := WallClock{zone}.Parse("at", WallClock{zone}.Format(moment.UTC()))
		var shown strings.Builder
		if err := templates.ExecuteTemplate(&shown, "zoned", moment); err != nil {
			t.Fatal(err)
		}
		if moment.UTC().Format(time.RFC3339) != c.utc || !strings.Contains(html.UnescapeString(shown.String()), ">"+c.shown+"<") || err != nil || !again.Equal(moment) {
			t.Errorf("%+v: read as %v, shown as %s, read back as %v (%v)", c, moment.UTC(), shown.String(), again, err)
		}
	}
}
