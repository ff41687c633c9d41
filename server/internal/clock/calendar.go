package clock

import "time"

// Day is a date in no particular zone, counted from 1970-01-01. The next day is always one more.
type Day int

const secondsInDay = 24 * 60 * 60

// DayOf returns the date that a moment has in a zone.
func DayOf(moment time.Time, zone *time.Location) Day {
	year, month, day := moment.In(zone).Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

func (d Day) midnight() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// Start returns the day's first moment in a zone. That need not be midnight, which some zones skip or have twice.
func (d Day) Start(zone *time.Location) time.Time {
	const furthestEast, grain = 15 * time.Hour, 15 * time.Minute
	moment := d.midnight().Add(-furthestEast)
	for DayOf(moment, zone) < d {
		moment = moment.Add(grain)
	}
	return moment
}

// String writes the date as 2026-03-08.
func (d Day) String() string { return d.midnight().Format(time.DateOnly) }

// Month is from 1 to 12.
func (d Day) Month() int { return int(d.midnight().Month()) }

// OfMonth is from 1 to 31.
func (d Day) OfMonth() int { return d.midnight().Day() }

// OfWeek is from 0 for Monday to 6 for Sunday.
func (d Day) OfWeek() int { return (int(d.midnight().Weekday()) + 6) % 7 }

// WholeWeek returns the Monday of the day's week, and the next.
func (d Day) WholeWeek() (first, after Day) {
	first = d - Day(d.OfWeek())
	return first, first + 7
}

// WholeMonth returns the first of the day's month, and of the next.
func (d Day) WholeMonth() (first, after Day) {
	first = d - Day(d.OfMonth()-1)
	return first, DayOf(first.midnight().AddDate(0, 1, 0), time.UTC)
}
