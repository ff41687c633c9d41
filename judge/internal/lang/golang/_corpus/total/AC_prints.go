func total(numbers []int) (sum int) {
	fmt.Println("panic: A", numbers)
	println("E")
	for _, number := range numbers {
		sum += number
	}
	return sum
}
