func ends(numbers []int) int {
	return numbers[0] + numbers[len(numbers)-1]
}
