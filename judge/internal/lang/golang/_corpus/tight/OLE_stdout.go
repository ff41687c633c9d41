func total(numbers []int) (sum int) {
	for {
		fmt.Println("more")
	}
}
