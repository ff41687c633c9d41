func total(numbers []int) (sum int) {
	return len(make([]int, 1<<40+len(numbers)))
}
