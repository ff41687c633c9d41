// On each day, looks at every earlier day to see whether its wait is over.
func dailyTemperatures(temperatures []int) []int {
	waits := make([]int, len(temperatures))
	for today := range temperatures {
		for day := today - 1; day >= 0; day-- {
			if waits[day] == 0 && temperatures[day] < temperatures[today] {
				waits[day] = today - day
			}
		}
	}
	return waits
}
