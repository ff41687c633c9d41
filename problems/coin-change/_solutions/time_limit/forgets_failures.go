// Mistake: Remembers the amounts that can be paid, but searches the impossible ones again each time.
// 错误：记住了能凑出的金额，但凑不出的金额每次都重新搜索。
func coinChange(coins []int, amount int) int {
	memo := make([]int, amount+1)
	var fewest func(owed int) int
	fewest = func(owed int) int {
		if owed == 0 || memo[owed] > 0 {
			return memo[owed]
		}
		best := -1
		for _, coin := range coins {
			if coin > owed {
				continue
			}
			if rest := fewest(owed - coin); rest >= 0 && (best < 0 || rest+1 < best) {
				best = rest + 1
			}
		}
		memo[owed] = best
		return best
	}
	return fewest(amount)
}
