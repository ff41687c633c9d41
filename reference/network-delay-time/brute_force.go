package signaldelay

// BruteForce runs a clock, and delivers the signals that are due at each tick.
func BruteForce(times [][]int, n, k int) int {
	due, reached := map[int][]int{0: {k}}, map[int]bool{}
	for now := 0; len(due) > 0; now++ {
		for i := 0; i < len(due[now]); i++ {
			node := due[now][i]
			if reached[node] {
				continue
			}
			reached[node] = true
			if len(reached) == n {
				return now
			}
			for _, link := range times {
				if link[0] == node {
					due[now+link[2]] = append(due[now+link[2]], link[1])
				}
			}
		}
		delete(due, now)
	}
	return -1
}
