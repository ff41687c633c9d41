var seen []int

func total(numbers []int) (sum int) {
	seen = append(seen, numbers...)
	numbers = seen
	for _, number := range numbers {
		sum += number
	}
	return sum
}
