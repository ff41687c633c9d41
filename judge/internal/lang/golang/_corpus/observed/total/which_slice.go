// input: [1,5]
func total(numbers []int) int {
	dp, i := make([]int, 4), 2
	for j := range numbers {
		dp[i] += dp[i-numbers[j]] // watched: exception | `dp[-3]`, but `dp` has 4 elements, 0 to 3 (here `i = 2`, `j = 1`) | 只有 4 个元素
	}
	return 0
}
