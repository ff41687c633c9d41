// Mistake: On each day, looks at every earlier day to see whether its wait is over.
// 错误：每到一天，都回头查看之前的每一天是否等到了升温。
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
