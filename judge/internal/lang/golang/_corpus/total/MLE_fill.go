func total(numbers []int) (sum int) {
	return len(bytes.Repeat([]byte{1}, 800<<20))
}
