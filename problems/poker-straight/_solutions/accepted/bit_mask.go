// Keep the ranks as bits, and shift the lowest down to bit zero.
func IsContinuous(numbers []int) bool {
	seen := 0
	for _, rank := range numbers {
		if rank == 0 {
			continue
		}
		if seen>>rank&1 == 1 {
			return false
		}
		seen |= 1 << rank
	}
	return seen/(seen&-seen) < 32
}
