// expect: index out of range
// expect: solution.go:5
func total(numbers []int) (sum int) {
	fmt.Print("before")
	return numbers[len(numbers)]
}
