// expect: solution.go:4:
func total(numbers []int) (sum int) {
	return 1 +
}
