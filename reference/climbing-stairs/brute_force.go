package climbingstairs

// BruteForce chooses, for each number of double moves, which of the moves they are.
func BruteForce(n int) (ways int) {
	for doubles := 0; 2*doubles <= n; doubles++ {
		choices := 1
		for i := range doubles {
			choices = choices * (n - doubles - i) / (i + 1)
		}
		ways += choices
	}
	return ways
}
