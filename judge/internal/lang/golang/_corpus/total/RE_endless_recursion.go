// expect: stack overflow
func total(numbers []int) (sum int) {
	return total(numbers) + 1
}
