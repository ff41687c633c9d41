func total(numbers []int) int {
	fmt.Println(numbers[0] + numbers[1]) // finding: format | prints the answer | 打印
	return 0
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(total([]int{n, n}))
}
