package leetcodebank

// BruteForce makes each day's deposit in turn.
func BruteForce(n int) (total int) {
	deposits := make([]int, n)
	for day := range deposits {
		switch {
		case day == 0:
			deposits[day] = 1
		case day%7 == 0:
			deposits[day] = deposits[day-7] + 1
		default:
			deposits[day] = deposits[day-1] + 1
		}
		total += deposits[day]
	}
	return total
}
