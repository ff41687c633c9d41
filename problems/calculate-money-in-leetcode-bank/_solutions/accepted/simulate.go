// Add up the deposits day by day.
func totalMoney(n int) int {
	total := 0
	for day := range n {
		total += day/7 + day%7 + 1
	}
	return total
}
