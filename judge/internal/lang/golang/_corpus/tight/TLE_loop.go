func total(numbers []int) (sum int) {
	for {
	}
}
