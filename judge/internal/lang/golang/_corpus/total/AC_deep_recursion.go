func depth(n int) int {
	if n == 0 {
		return 0
	}
	return depth(n-1) + 1
}

func total(numbers []int) (sum int) {
	for _, number := range numbers {
		sum += number
	}
	if len(numbers) == 3 {
		sum += depth(1000000) - 1000000
	}
	return sum
}
