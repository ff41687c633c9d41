package clock

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func dayAndZone(t *testing.T, date, zoneName string) (Day, *time.Location) {
	t.Helper()
	moment, err := time.Parse(time.DateOnly, date)
	zone, zoneErr := time.LoadLocation(zoneName)
	if err != nil || zoneErr != nil {
		t.Fatal(err, zoneErr)
	}
	return DayOf(moment, time.UTC), zone
}

func TestDaysStartWhenTheirZoneSays(t *testing.T) {
	for _, c := range []struct {
		date, zone, start string
		hours             float64
	}{
		{"2026-01-01", "Asia/Shanghai", "2025-12-31T16:00:00Z", 24},
		{"2026-01-01", "Asia/Kathmandu", "2025-12-31T18:15:00Z", 24},
		{"2026-01-01", "Pacific/Kiritimati", "2025-12-31T10:00:00Z", 24},
		{"2025-03-09", "America/New_York", "2025-03-09T05:00:00Z", 23},
		{"2025-11-02", "America/New_York", "2025-11-02T04:00:00Z", 25},
		{"2018-11-04", "America/Sao_Paulo", "2018-11-04T03:00:00Z", 23}, // no midnight
		{"2023-11-05", "America/Havana", "2023-11-05T04:00:00Z", 25},    // two midnights
		{"2011-12-30", "Pacific/Apia", "2011-12-30T10:00:00Z", 0},       // no such day
	} {
		day, zone := dayAndZone(t, c.date, c.zone)
		start, hours := day.Start(zone), (day + 1).Start(zone).Sub(day.Start(zone)).Hours()
		if start.Format(time.RFC3339) != c.start || hours != c.hours || day.String() != c.date {
			t.Errorf("%+v: %s starts at %v and lasts %v hours", c, day, start, hours)
		}
	}
}

func TestWeeksAndMonths(t *testing.T) {
	for date, want := range map[string][4]string{
		"2027-01-03": {"2026-12-28", "2027-01-04", "2027-01-01", "2027-02-01"},
		"2026-12-28": {"2026-12-28", "2027-01-04", "2026-12-01", "2027-01-01"},
		"2028-02-29": {"2028-02-28", "2028-03-06", "2028-02-01", "2028-03-01"},
	} {
		day, _ := dayAndZone(t, date, "UTC")
		monday, nextMonday := day.WholeWeek()
		first, nextFirst := day.WholeMonth()
		if got := [4]string{monday.String(), nextMonday.String(), first.String(), nextFirst.String()}; got != want {
			t.Errorf("%s gives %v, want %v", date, got, want)
		}
	}
}
