// expect: does not fit
func total(numbers []int) (sum int) {
	return 1 << 40
}
