package dailytemperatures

import "slices"

// BruteForce looks ahead from each day.
func BruteForce(temperatures []int) (waits []int) {
	for day, own := range temperatures {
		waits = append(waits, 1+slices.IndexFunc(temperatures[day+1:], func(later int) bool { return later > own }))
	}
	return waits
}
