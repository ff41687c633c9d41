func lengthOfLIS(nums []int) int {
	tails := []int{}
	for _, x := range nums { // wrong: _, x => x
		lo, hi := 0, len(tails)
		for lo < hi {
			mid := (lo + hi) / 2
			if tails[mid] < x { // wrong: < => <=
				lo = mid + 1 // endless@5: mid + 1 => mid
			} else {
				hi = mid // wrong: mid => mid - 1
			}
		}
		if lo == len(tails) {
			tails = append(tails, x)
		} else {
			tails[lo] = x // wrong: tails[lo] = x => continue
		}
	}
	return len(tails)
}
