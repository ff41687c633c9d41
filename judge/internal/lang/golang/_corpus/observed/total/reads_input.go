func total(numbers []int) (sum int) {
	fmt.Scan(&sum) // finding: format | function's parameters | 参数
	return sum
}
