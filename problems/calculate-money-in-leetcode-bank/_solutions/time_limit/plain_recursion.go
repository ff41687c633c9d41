// Mistake: Works out each day's deposit by a recursion that calls itself twice a week, with no memory.
// 错误：用每周调用自己两次的递归计算每天的存款，且没有记忆化。
func deposit(day int) int {
	switch {
	case day == 0:
		return 1
	case day < 7:
		return deposit(day-1) + 1
	case day%7 == 0:
		return deposit(day-7) + 1
	}
	return (deposit(day-1)+deposit(day-7))/2 + 1
}

func totalMoney(n int) int {
	total := 0
	for day := 0; day < n; day++ {
		total += deposit(day)
	}
	return total
}
