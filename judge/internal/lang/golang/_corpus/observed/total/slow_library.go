func total(numbers []int) (found int) {
	text := strings.Repeat("ab", 50_000)
	for range 1 << 40 {
		at := strings.LastIndex(text, "bb") // spins
		found += at
	}
	return found
}
