func total(numbers []int) (sum int) {
	for _, number := range numbers {
		sum += number
	}
	return sum + rand.IntN(1)
}
