// Keep the ranks as bits, with the lowest and the highest beside them.
func IsContinuous(numbers []int) bool {
	seen, lowest, highest := 0, 13, 1
	for _, rank := range numbers {
		if rank == 0 {
			continue
		}
		if seen>>rank&1 == 1 {
			return false
		}
		seen |= 1 << rank
		lowest, highest = min(lowest, rank), max(highest, rank)
	}
	return highest-lowest < 5
}
