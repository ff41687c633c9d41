func total(numbers []int) (sum int) {
	for {
		println(strings.Repeat("x", 1000))
	}
}
