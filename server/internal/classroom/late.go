package classroom

import "time"

// usualClose is when late work ends if the teacher names no time. It is the deadline where there is no penalty,
// and otherwise the last moment at which late work still earns something.
func (w Window) usualClose() time.Time {
	if w.LatePercent <= 0 {
		return w.DueAt
	}
	daysThatEarn := 99 / w.LatePercent
	return w.DueAt.Add(time.Duration(daysThatEarn) * day)
}
