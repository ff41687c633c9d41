// cut
func count(n int) int {
	i := 0 // covered
	for i < n { // spins // step 5: i = 0
		i *= 2 // spins // covered
	}
	return i // not covered
}

func total(numbers []int) int {
	return count(len(numbers)) // waits
}
