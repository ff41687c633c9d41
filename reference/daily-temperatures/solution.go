// Package dailytemperatures is the reference solution of daily-temperatures.
package dailytemperatures

// DailyTemperatures returns the number of days from each day to the next warmer one, or 0 if there is none.
func DailyTemperatures(temperatures []int) []int {
	waits := make([]int, len(temperatures))
	var waiting []int
	for today, temperature := range temperatures {
		for len(waiting) > 0 && temperatures[waiting[len(waiting)-1]] < temperature {
			day := waiting[len(waiting)-1]
			waits[day], waiting = today-day, waiting[:len(waiting)-1]
		}
		waiting = append(waiting, today)
	}
	return waits
}
