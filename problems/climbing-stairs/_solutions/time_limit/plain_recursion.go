// Adds up the ways of each possible move, and remembers nothing.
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
