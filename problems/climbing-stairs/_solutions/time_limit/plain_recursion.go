// Mistake: Adds up the ways of each possible move, and remembers nothing.
// 错误：把每种走法的方案数相加，却没有记住任何结果。
func climbStairs(n int) int {
	if n == 0 {
		return 1
	}
	ways := 0
	for move := 1; move <= min(2, n); move++ {
		ways += climbStairs(n - move)
	}
	return ways
}
