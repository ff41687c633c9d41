func total(numbers []int) (sum int) {
	for _, number := range numbers {
		sum += number
	}
	// The literal keeps its no-break space.
	return sum + len(" ") - 2
}
