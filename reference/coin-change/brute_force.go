package coinchange

// BruteForce lists what is left to pay after no coins, after one, after two, and so on.
func BruteForce(coins []int, amount int) int {
	seen := map[int]bool{}
	for count, owed := 0, []int{amount}; len(owed) > 0; count++ {
		var next []int
		for _, rest := range owed {
			if rest == 0 {
				return count
			}
			for _, coin := range coins {
				if coin <= rest && !seen[rest-coin] {
					seen[rest-coin], next = true, append(next, rest-coin)
				}
			}
		}
		owed = next
	}
	return -1
}
