// cut
func total(numbers []int) int {
	for { // spins
	}
}
